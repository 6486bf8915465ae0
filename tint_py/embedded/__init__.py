"""Finds the shaders in the strings of JavaScript, TypeScript, HTML, Python and Rust."""
