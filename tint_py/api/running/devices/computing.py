"""`Program.run` on a device."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from tint_py.api.running.devices.resources import DeviceBindings
from tint_py.api.running.devices.session import Session
from tint_py.api.running.pictures import with_pictures_read
from tint_py.api.running.runner import Run, Runner, compute_entry_point, workgroup_counts
from tint_py.simulator.executing.trace import Trace


def run(
    runner: Runner,
    device: Any,
    bindings: Mapping[Any, Any] | None,
    workgroups: int | Iterable[int],
    entry_point: str | None,
) -> Run:
    counts = workgroup_counts(workgroups)
    shader = runner.diagnosed(
        lambda: runner.lowered([compute_entry_point(runner.program, entry_point)])
    )
    given = with_pictures_read(runner.resources(shader, bindings))
    session = Session(runner, shader, device)
    with session.refusals():
        bound = DeviceBindings(session, given)
        pipeline = session.pipeline(
            lambda layout, stages: session.device.create_compute_pipeline(layout=layout, **stages)
        )
        bound.upload()
        device = session.device
        commands = device.create_command_encoder()
        encoder = commands.begin_compute_pass()
        bound.use(encoder, pipeline)
        encoder.dispatch_workgroups(*counts)
        encoder.end()
        device.queue.submit([commands.finish()])
        bound.give_back()
    return Run([], Trace())
