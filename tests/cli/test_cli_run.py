"""The command's `--run`."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from command_line import call, save, snapshot

SHADER = """override shift = 0.0;
struct Tally { count: atomic<u32>, last: vec2f }
@group(0) @binding(0) var<storage, read_write> values: array<f32>;
@group(0) @binding(1) var<uniform> gain: f32;
@group(0) @binding(2) var<storage, read_write> file: Tally;
@compute @workgroup_size(4) fn main(@builtin(global_invocation_id) id: vec3u) {
    let scaled = values[id.x] / gain;
    values[id.x] = scaled + shift;
    atomicAdd(&file.count, 1);
}"""
RUN = "k.wgsl --bind values=in.npy --bind file=zeros --run"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"k.wgsl": SHADER})
    np.save("in.npy", np.arange(16, dtype="f4"))


def test_trace_and_summary():
    before = snapshot()
    printed = call(f"{RUN} 4,1,1 --bind 0:1=0.5 --overrides shift=1 --trace 5,0,0")
    assert printed.stdout.decode().splitlines() == [
        "line  what                  value",
        "   7  load values[5]        5.0",
        "   7  load gain             0.5",
        "   7  let scaled            10.0",
        "   8  store values[5]       11.0",
        "   9  atomicAdd file.count  1",
        "",
        "values: float32 (16,), min 1.0, mean 16, max 31.0",
        "  1.0 3.0 5.0 7.0 9.0 11.0 13.0 15.0 ...",
        "file.count: uint32 ()",
        "  16",
        "file.last: float32 (2,)",
        "  0.0 0.0",
    ]
    assert snapshot() == before


def test_saving():
    np.save("gain.npy", np.float32(2))
    assert call(f"{RUN} 4 --bind gain=gain.npy -o out.npz") == (b"", "")
    with np.load("out.npz") as saved:
        assert saved.files == ["values", "file"]
        assert saved["values"].tolist() == [n / 2 for n in range(16)]
        assert saved["file"]["count"] == 16


def test_findings_are_diagnostics():
    assert "k.wgsl:7:18: warning: this makes a NaN" in call(f"{RUN} 4 --bind gain=0").stderr
    printed = call(f"{RUN} 5 --bind gain=1 -o out.npz --trace 16", status=1)
    assert "k.wgsl:7:18: error: index 16 is out of bounds" in printed.stderr
    assert "in invocation (16, 0, 0) [bounds]" in printed.stderr
    assert b"store values[15]" in printed.stdout
    assert not Path("out.npz").exists()
    assert call(f"{RUN} 5 --bind gain=1 --no-checks").stderr == ""
    printed = call(f"{RUN} 5 --bind gain=1 --diagnostics-format json", status=1)
    assert {finding["code"] for finding in json.loads(printed.stderr)} == {"bounds"}
    assert call(f"{RUN} 5 --bind gain=1 --ignore bounds,nan").stderr == ""


def test_an_image_and_a_sampler():
    source = """@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
        @group(0) @binding(2) var<storage, read_write> out: array<f32>;
        @compute @workgroup_size(1) fn main() {
            out[1] = textureSampleLevel(t, s, vec2(0.5), 0).r;
        }"""
    save({"k.wgsl": source})
    np.save("t.npy", np.asfortranarray([[1, 2], [3, 4]], "f4"))
    line = """k.wgsl --run 1 --bind t=t.npy --bind 's={"filter": "linear"}' --bind out=zeros:2"""
    assert b"0.0 2.5" in call(line).stdout


class Planted:
    def __reduce__(self):
        return os.mkdir, ("unpickled",)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "the binding 'gain' is missing"),
        ("--bind gain", "expected NAME=VALUE"),
        ("--bind gain=1 --bind gain=2", "twice"),
        ("--bind gain=1 --bind gian=zeros", "there is no binding 'gian'"),
        ("--bind gain=zeros:3", "takes no length"),
        ("--bind gain=absent.npy", "absent.npy: error: cannot read it"),
        ("--bind gain=k.wgsl", "not an .npy file"),
        ("--bind gain=cut.npy", "not an .npy file"),
        ("--bind gain=pickled.npy", "not an .npy file"),
        ("--bind gain=1 --trace 99", "outside"),
        ("--bind gain=1 -o in.npy", "would overwrite an input"),
    ],
)
def test_a_bad_run_changes_no_file(flags, message):
    np.save("pickled.npy", np.array([Planted()]))
    Path("cut.npy").write_bytes(Path("in.npy").read_bytes()[:-5])
    before = snapshot()
    assert message in call(f"{RUN} 4 {flags}", status=1).stderr
    assert snapshot() == before
    assert not Path("unpickled").exists()


def test_progress_on_a_terminal():
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "tint_py", *f"{RUN} 4 --bind gain=1".split()]
    subprocess.run(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}, check=True)
    assert b"Running" in os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
