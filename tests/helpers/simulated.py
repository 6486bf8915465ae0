"""What the simulator's tests share."""

import tint_py


def kernel(body, size=8, declarations=""):
    """A shader with a buffer `data`. Its body starts on line 4, and has a global index `i`."""
    return f"""{declarations} @group(0) @binding(0) var<storage, read_write> data: array<u32>;
        @compute @workgroup_size({size}) fn main(@builtin(global_invocation_id) id: vec3u,
            @builtin(local_invocation_index) local: u32) {{ let i = id.x;
            {body}
        }}"""


def run(source, data, **keywords):
    return tint_py.load(source).run({"data": data}, **keywords)


def findings(source, bindings, **keywords):
    """The errors and warnings of a run."""
    try:
        return tint_py.load(source).run(bindings, **keywords).warnings
    except tint_py.RunError as error:
        return error.diagnostics
