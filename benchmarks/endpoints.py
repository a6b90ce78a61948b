"""Times collecting through each form of request: `python -m benchmarks.endpoints`."""

import json
import os
import tempfile
from pathlib import Path

from aiohttp import web

from benchmarks.cases import answer
from benchmarks.measure import model_server, oncobench
from testbed.studies import make_study, served

# About a token.
LETTERS_IN_A_CHUNK = 4
MADE_UP_SIGN_IN = {
    "AWS_ACCESS_KEY_ID": "AKIDEXAMPLE",
    "AWS_SECRET_ACCESS_KEY": "made-up",
    "AWS_EC2_METADATA_DISABLED": "true",
}


def responses(request, number):
    message = {"type": "message", "content": [{"type": "output_text", "text": answer(request, number)}]}
    return web.json_response({"status": "completed", "model": "bench", "output": [message]})


def stream(request, number):
    def event(delta, reason=None):
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        chunk = {"id": "bench", "object": "chat.completion.chunk", "model": "bench", "choices": [choice]}
        return f"data: {json.dumps(chunk)}\n\n"

    text = answer(request, number)
    pieces = (text[at : at + LETTERS_IN_A_CHUNK] for at in range(0, len(text), LETTERS_IN_A_CHUNK))
    body = "".join(event({"content": piece}) for piece in pieces) + event({}, "stop") + "data: [DONE]\n\n"
    return web.Response(text=body, content_type="text/event-stream")


def converse(request, number):
    message = {"role": "assistant", "content": [{"text": answer(request, number)}]}
    return web.json_response({"output": {"message": message}, "stopReason": "end_turn"})


FORMS = {
    "chat": (answer, {}),
    "Responses": (responses, {"api": "responses"}),
    "a stream": (stream, {"stream": True}),
    "Bedrock, signed": (converse, {"model": "bedrock/m", "region": "eu-central-1"}),
}


def main():
    os.environ.update(MADE_UP_SIGN_IN)
    for form, (reply, fields) in FORMS.items():
        with tempfile.TemporaryDirectory() as scratch, model_server(reply) as server:
            for count in (20, 2000):
                folder = Path(scratch, str(count))
                make_study(folder, models=[served(server, **fields)], repeats=count, concurrency=64)
                cost = oncobench("run", folder, "--no-grade", "--no-report", "--yes")
                print(f"{f'{count} answers by {form}':34}{cost}")


if __name__ == "__main__":
    main()
