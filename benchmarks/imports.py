"""Times the import of chat exports of 2 and 200 MB, by command and in the workbench: `python -m benchmarks.imports`."""

import itertools
import json
import tempfile
import time
import zipfile
from pathlib import Path

import psutil

from benchmarks.cases import answer_to_paste
from benchmarks.measure import Cost, oncobench
from oncobench.evaluations.cases.library.lookup import bundled_ids
from testbed.chat_exports import chatgpt, claude, deepseek
from testbed.studies import make_study
from testbed.workbench import Client, Server

OTHER_TALK = "今天的门诊怎么排？ How should the clinic be arranged? 🙂 "


def export_of(path, site, prompts, megabytes):
    """Three answers to each prompt, among short chats on other things: these cost most for their size."""
    wanted = (site(n, prompt, answer_to_paste(n)) for n, prompt in enumerate(prompts * 3))
    others = (site(n, f"{n} {OTHER_TALK * 3}", OTHER_TALK * 20) for n in itertools.count(1000))
    with path.open("wb") as file:
        for chat in itertools.chain(wanted, others):
            file.write((b"," if file.tell() else b"[") + json.dumps(chat, ensure_ascii=False).encode())
            if file.tell() > megabytes * 1e6:
                break
        file.write(b"]")
    return path


def zipped(path):
    with zipfile.ZipFile(path.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(path, path.name)
    return path.with_suffix(".zip")


def in_workbench(study, path):
    """The memory is the server's peak, which only Linux tells."""
    with Server(study.folder) as server:
        owner, process = Client(server.link), psutil.Process(server.process.pid)
        files, cpu, began = {path.name: path.read_bytes()}, sum(process.cpu_times()[:2]), time.perf_counter()
        page = owner.send_files("/chats/import", "files", files, model="chat")
        assert f"New answers: {3 * len(study.cases.by_id)}." in page.text, page.text
        peak = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
        return Cost(sum(process.cpu_times()[:2]) - cpu, time.perf_counter() - began, int(peak) / 1024)


def main():
    print(f"{'':24}{'oncobench import':38}|  workbench")
    for site, megabytes in itertools.product((chatgpt, claude, deepseek), (2, 200)):
        with tempfile.TemporaryDirectory() as scratch:
            studies = (make_study(Path(scratch, str(n)), cases=bundled_ids()) for n in itertools.count())
            prompts = [question.text for _, question in next(studies).cases.questions]
            plain = export_of(Path(scratch, "conversations.json"), site, prompts, megabytes)
            for path in (plain, zipped(plain)):
                command = oncobench("import", next(studies).folder, path, "--model", "chat")
                name = f"{site.__name__}, {megabytes} MB, {path.suffix[1:]}"
                print(f"{name:24}{command}  |{in_workbench(next(studies), path)}", flush=True)


if __name__ == "__main__":
    main()
