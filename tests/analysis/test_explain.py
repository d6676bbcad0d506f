import json
import shlex
import shutil
from pathlib import Path

import pytest
from analysis.synthetic import RECORDED, statistics, write_run

import gpuprobe
from gpuprobe.analysis.explain import clues, counted

KERNELS = Path(__file__).parent / "kernels"


def finding(explanation, axis, *ends):
    (found,) = (
        each
        for each in explanation.findings
        if each.axis == axis and {each.start, each.end} == {*ends} and each.suspects
    )
    return found


def having(found, verdict):
    return {each.name for each in found.suspects if each.verdict == verdict}


def test_on_adreno_the_load_path_separates_aliased_from_buffer(founding):
    explanation = founding.explain()
    found = finding(explanation, "clip", "buffer", "aliased")
    assert found.text.startswith("What separates clip=aliased from clip=buffer is a changed load")
    assert having(found, "supported") == {counted.LOAD_PATH}
    assert clues.OCCUPANCY in having(found, "contradicted")
    assert {(each.kind, each.value) for each in explanation.findings} == {("difference", None)}


@pytest.mark.parametrize(
    ("run", "axis", "ends", "cause"),
    [
        ("padded", "live", (8, 96), clues.OCCUPANCY),
        ("padded", "shared_pad", (0, 8192), clues.OTHER_OCCUPANCY),
        ("spills", "live", (224, 320), clues.SPILLS),
        ("spin", "wg", (16, 32), counted.UNDERFILL),
        ("spin", "alu", (512, 1024), counted.ARITHMETIC),
        ("grid", "items", (2, 256), clues.GRID),
        ("registers", "live", (8, 96), None),  # without the direct test, it might be more work
        ("growing", "live", (64, 128), None),  # occupancy falls, and it is more work
        ("stride", "stride", (1, 33), None),
    ],
)
def test_kernels_recorded_on_an_h200_are_told_apart(run, axis, ends, cause):
    found = finding(gpuprobe.explain(RECORDED / run), axis, *ends)
    assert having(found, "supported") == {cause} - {None}
    assert len(found.suspects) >= 7
    assert all(each.evidence and each.command for each in found.suspects)


def test_the_padding_that_it_suggests_gives_the_slow_variants_occupancy():
    found = finding(gpuprobe.explain(RECORDED / "padded"), "live", 8, 96)
    (command,) = (each.command for each in found.suspects if each.name == clues.OCCUPANCY)
    pad = int(command.rpartition("shared_pad=0,")[2].split()[0])
    assert 48 * 1024 // pad == 4  # workgroups of four warps: 25% of 64


@pytest.mark.parametrize(("spent", "verdict"), [(0, "contradicted"), (8, "untested")])
def test_padding_that_costs_nothing_clears_the_registers_if_the_code_stays(spent, verdict):
    def columns(live, shared_pad):
        limit = {"occupancy_limit": "shared memory"} if shared_pad else {}
        registers = 32 + live + (spent if shared_pad else 0)
        return statistics(registers, 0.25 if live or shared_pad else 1, **limit)

    axes = {"live": [0, 96], "shared_pad": [0, 12288]}
    run = write_run("run", axes, lambda live, shared_pad: 200 if live else 100, columns)
    assert clues.OCCUPANCY in having(finding(run.explain(), "live", 0, 96), verdict)
    assert ("takes registers from 32 to 40" in repr(run.explain())) == bool(spent)


@pytest.mark.parametrize(
    ("wide_us", "verdict"), [(None, "untested"), (102, "supported"), (180, "contradicted")]
)
def test_two_suspects_that_move_together_need_a_witness(wide_us, verdict):
    def time(chunk, tile):
        return 100 if chunk == 8 else 180 if tile == 16 else wide_us

    def columns(chunk, tile):
        fill = 0.5 if (chunk, tile) == (16, 16) else 1.0
        return statistics(64 * chunk // 8, 4 / chunk, lane_fill=fill)

    run = write_run("run", {"chunk": [8, 16], "tile": [16, 32]}, time, columns)
    found = finding(run.explain(), "chunk", 8, 16)
    assert counted.UNDERFILL in having(found, verdict)
    assert clues.OCCUPANCY not in having(found, "supported")


def test_effects_interactions_cliffs_and_slopes_are_the_models():
    def time(chunk, clip, live, alu, idle):
        penalty = 1.5 if clip == "on" and chunk == 4 else 1
        return (100 + live / 16) * (2 if live > 64 else 1) * penalty + alu * 4 / chunk

    axes = {"chunk": [1, 4], "clip": ["off", "on"], "live": [0, 32, 64, 96], "alu": [0, 8, 32]}
    explanation = write_run("run", axes | {"idle": ["a", "b"]}, time).explain()
    by_kind = {
        kind: [each for each in explanation.findings if each.kind == kind]
        for kind in ("cliff", "interaction", "slope")
    }
    assert [(each.axis, each.start, each.end) for each in by_kind["cliff"]] == [("live", 64, 96)]
    assert any("chunk and clip interact" in each.text for each in by_kind["interaction"])
    assert not any("idle" in each.text for each in by_kind["interaction"])
    slopes = {each.at["chunk"]: each.value for each in by_kind["slope"]}
    assert slopes == pytest.approx({1: 4, 4: 1}, rel=0.02)
    assert "No effect of idle stands out" in repr(explanation)


@pytest.mark.parametrize("time", [lambda x: 10 + x, lambda x: 1000 / x, lambda x: x * x])
def test_smooth_curves_have_no_cliff(time):
    findings = write_run("run", {"x": [1, 2, 4, 16, 256]}, time).explain().findings
    assert {each.kind for each in findings} - {"fastest"} == {"effect"}


def test_noise_is_no_finding_and_intervals_cover():
    noise = covered = 0
    for seed in range(20):
        axes = {"a": [1, 2, 3, 4], "b": ["x", "y", "z"], "c": [False, True]}
        run = write_run(f"{seed}", axes, lambda a, b, c: 120 if c else 100, noise=0.05, seed=seed)
        for each in run.explain().findings:
            noise += each.axis != "c" and each.kind not in ("fastest", "tie")
            covered += each.axis == "c" and each.low < 1.2 < each.high
    assert noise <= 1
    assert covered >= 17


def test_a_software_gpu_says_nothing_of_occupancy_and_a_target_nothing_of_time(founding):
    def columns(clip, alu):
        return statistics(200, 0.125, scratch_bytes=64) if clip == "aliased" else statistics()

    def time(clip, alu):
        return (200 if clip == "aliased" else 100) + alu

    def edit(manifest):
        manifest["experiment"]["name"] = "fine"

    axes = {"clip": ["buffer", "aliased"], "alu": [0, 64]}
    run = write_run("run", axes, time, columns, busy=1, edit=edit)
    timed, compiled = gpuprobe.explain(run, founding).sections
    found = finding(timed, "clip", "buffer", "aliased")
    assert {clues.OCCUPANCY, clues.SPILLS, counted.LOAD_PATH, clues.GRID} <= having(
        found, "untested"
    )
    assert not having(found, "supported")
    assert "On adreno-640, untimed: what separates" in found.cause
    assert having(finding(timed, "alu", 0, 64), "supported") == {counted.ARITHMETIC}
    assert all(
        {counted.ARITHMETIC, clues.DRIFT} <= having(f, "untested") for f in compiled.findings
    )


def test_json_has_all_that_the_text_has(cli):
    text = cli("explain", RECORDED / "padded").stdout
    (section,) = json.loads(cli("explain", RECORDED / "padded", "--format", "json").stdout)[
        "sections"
    ]
    for each in section["findings"]:
        assert each["text"] in text and (each["cause"] or "") in text
        assert all(s["evidence"] in text and s["command"] in text for s in each["suspects"])
    assert len(section["findings"]) > 3


def test_suggested_commands_run_as_printed(cli):
    values = ["it's $(plain)", 'a, "b"']
    shutil.copytree(KERNELS, "my kernels")
    shader = Path("my kernels/spin.wgsl")
    shader.write_text("// {{ label }}\n" + shader.read_text())
    Path("my kernels/odd.toml").write_text(
        'shader = "spin.wgsl"\nhost = "host.py"\nbudget = 0.1\n'
        f"[inputs]\nn = 128\n[axes]\nlabel = {json.dumps(values)}\nalu = 1\n"
    )

    def edit(manifest):
        manifest["experiment"] |= {"source": "my kernels/odd.toml", "defaults": {"alu": 1}}

    run = write_run("run", {"label": values}, lambda label: 10 * len(label), edit=edit)
    commands = finding(run.explain(), "label", *values).commands
    assert {shlex.split(each)[1] for each in commands} == {"sweep", "compile"}
    for number, command in enumerate(commands):
        cli(*shlex.split(command)[1:], "-o", number)
        assert set(gpuprobe.load(str(number)).summary()["label"]) == set(values)


def test_a_run_without_results_is_inconclusive():
    run = write_run("run", {"a": [1, 2]}, rounds=1, edit=lambda m: m.update(complete=False))
    assert not run.explain().findings
    Path("run/variants.jsonl").write_text("")
    Path("run/samples.csv").unlink()
    assert gpuprobe.explain("run").exit_status == 3
