"""The makers' own libraries sign in here, with made-up credentials, against loopback alone."""

import hashlib
import hmac
import json
import os
import socket
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, quote

import pytest

from oncobench.errors import ModelUnavailableError, TransientError
from oncobench.providers.interface import ChatMessage, Request
from tests.loopback import Loopback, Response
from tests.providers.asking import KEY, SCHEMA, ask_each, question
from tests.providers.test_anthropic import events, stream
from tests.providers.test_responses import response, said

TOKEN = "token-0123456789"
BEDROCK = {"model": "bedrock/eu.anthropic.claude-v1:0", "region": "eu-central-1"}
VERTEX = {"model": "vertex/gemini-pro", "region": "europe-west4", "project": "ward"}
ENTRA = {"model": "azure/my-gpt", "sign_in": "entra"}


@pytest.fixture(autouse=True)
def loopback_alone(monkeypatch, tmp_path):
    """Hides this machine's own sign-ins, turns metadata probes off, and refuses any other host."""
    for name in list(os.environ):
        if name.startswith(("AWS_", "AZURE_", "GOOGLE_", "MSAL_")):
            monkeypatch.delenv(name)
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG", "CLOUDSDK_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("NO_GCE_CHECK", "true")
    others, look_up = [], socket.getaddrinfo

    def guarded(host, *arguments, **options):
        if host != "127.0.0.1":
            others.append(host)
            raise OSError("not loopback")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    yield
    assert others == []


def exchange(answer, entry, request=None, path="", times=1):
    with Loopback(answer if callable(answer) else lambda _: answer) as server:
        replies = ask_each([request or question()] * times, **entry, base_url=server.origin + path)
    return replies[-1], server.requests[-1]


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """A certificate for loopback and its key, which also serves as a service account's."""
    folder = tmp_path_factory.mktemp("tls")
    files = folder / "certificate.pem", folder / "key.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=ward -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-out", files[0], "-keyout", files[1]], check=True, capture_output=True)
    return files


class Tokens(BaseHTTPRequestHandler):
    def do_GET(self):
        names = ("token_endpoint", "authorization_endpoint", "issuer")
        self.reply(200, dict.fromkeys(names, f"{self.server.url}/tenant/v2.0"))

    def do_POST(self):
        self.server.forms.append(
            dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        )
        if self.server.answer:
            self.reply(*self.server.answer)

    def reply(self, status, data):
        body = json.dumps(data).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def tokens(certificate, monkeypatch, tmp_path):
    """A token service, and credentials for Google's and Microsoft's libraries that name it."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*certificate)
    with HTTPServer(("127.0.0.1", 0), Tokens) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.url, server.forms = f"https://127.0.0.1:{server.server_port}", []
        server.answer = 200, {"access_token": TOKEN, "expires_in": 3600, "token_type": "Bearer"}
        account = {
            "type": "service_account",
            "project_id": "ward",
            "client_email": "bench@ward.example",
            "private_key": certificate[1].read_text(encoding="ascii"),
            "token_uri": f"{server.url}/token",
        }
        (tmp_path / "account.json").write_text(json.dumps(account), encoding="utf-8")
        variables = {
            "REQUESTS_CA_BUNDLE": certificate[0],
            "GOOGLE_APPLICATION_CREDENTIALS": tmp_path / "account.json",
            "AZURE_AUTHORITY_HOST": server.url,
            "AZURE_TENANT_ID": "tenant",
            "AZURE_CLIENT_ID": "client",
            "AZURE_CLIENT_SECRET": "client-secret",
        }
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def aws(monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "AKIDEXAMPLE")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "aws-secret")
    monkeypatch.setenv("AWS_SESSION_TOKEN", TOKEN)


def converse(stop_reason="end_turn"):
    content = [{"reasoningContent": {"reasoningText": {"text": "pT1"}}}, {"text": "No."}]
    usage = {"inputTokens": 20, "outputTokens": 7, "totalTokens": 127, "cacheReadInputTokens": 100}
    return {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": stop_reason,
        "usage": usage,
    }


def signature(request):
    """Signature Version 4, worked out from what arrived."""
    names, time = ["host", "x-amz-date", "x-amz-security-token"], request.headers["X-Amz-Date"]
    headers = "".join(f"{name}:{request.headers[name]}\n" for name in names)
    body = hashlib.sha256(json.dumps(request).encode()).hexdigest()
    canonical = "\n".join(["POST", quote(request.path), "", headers, ";".join(names), body])
    scope, key = [time[:8], "eu-central-1", "bedrock", "aws4_request"], b"AWS4aws-secret"
    signed = ["AWS4-HMAC-SHA256", time, "/".join(scope), hashlib.sha256(canonical.encode()).hexdigest()]
    for part in [*scope, "\n".join(signed)]:
        key = hmac.digest(key, part.encode(), "sha256")
    return key.hex()


def test_bedrock_gets_a_signed_request_that_fits_its_published_shape(aws):
    from botocore.session import Session
    from botocore.validate import validate_parameters

    asked = Request([ChatMessage("system", "S"), ChatMessage("user", "Q", (b"png",))], SCHEMA)
    settings = {"max_tokens": 900, "temperature": 0.5, "stop": "END", "reasoning_effort": "low"}
    reply, request = exchange(converse(), BEDROCK | settings, asked)
    assert request.path == "/model/eu.anthropic.claude-v1%3A0/converse"
    assert request.headers["Authorization"].endswith(f"Signature={signature(request)}")
    shape = Session().get_service_model("bedrock-runtime").operation_model("Converse").input_shape
    validate_parameters({"modelId": "m", **request}, shape)
    assert request["system"] == [{"text": "S"}]
    assert request["inferenceConfig"] == {"maxTokens": 900, "temperature": 0.5, "stopSequences": ["END"]}
    assert json.loads(request["outputConfig"]["textFormat"]["structure"]["jsonSchema"]["schema"]) == SCHEMA
    assert (reply.state, reply.text, reply.reasoning) == ("complete", "No.", "pT1")
    assert (reply.input_tokens, reply.cache_read_tokens, reply.output_tokens) == (120, 100, 7)


@pytest.mark.parametrize(
    ("reason", "state"),
    [
        ("max_tokens", "truncated"),
        ("malformed_model_output", "truncated"),
        ("guardrail_intervened", "filtered"),
    ],
)
def test_bedrock_takes_its_own_key_and_says_why_it_stopped(monkeypatch, reason, state):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", KEY)
    reply, request = exchange(converse(reason), BEDROCK)
    assert (reply.state, request.headers["Authorization"]) == (state, f"Bearer {KEY}")


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (converse(None), TransientError),
        (Response(429, {"message": "Too many requests, please wait before trying again."}), TransientError),
        (Response(400, {"message": "The provided model identifier is invalid."}), ModelUnavailableError),
        (Response(403, {"message": f"Bad signature of x-amz-security-token:{TOKEN}"}), ModelUnavailableError),
    ],
)
def test_bedrock_errors_are_understood_and_show_no_token(aws, answer, kind):
    with pytest.raises(kind) as failure:
        exchange(answer, BEDROCK)
    assert TOKEN not in str(failure.value)


def test_vertex_signs_in_once_for_many_calls(tokens):
    reply, request = exchange("No.", VERTEX, path="/v1", times=3)
    assert request.path == "/v1/projects/ward/locations/europe-west4/endpoints/openapi/chat/completions"
    assert (request["model"], request.headers["Authorization"]) == ("google/gemini-pro", f"Bearer {TOKEN}")
    assert (reply.text, len(tokens.forms)) == ("No.", 1)


def test_a_token_that_is_running_out_is_renewed(tokens):
    tokens.answer[1]["expires_in"] = 1
    exchange("No.", VERTEX, times=2)
    assert len(tokens.forms) == 2


def test_claude_on_vertex(tokens):
    reply, request = exchange(stream(events()), VERTEX | {"model": "vertex/claude-x@2025"}, path="/v1")
    place = "/v1/projects/ward/locations/europe-west4"
    assert request.path == f"{place}/publishers/anthropic/models/claude-x@2025:streamRawPredict"
    assert request.keys() == {"anthropic_version", "max_tokens", "messages", "stream"}
    assert (reply.text, request.headers["Authorization"]) == ("No.", f"Bearer {TOKEN}")


def test_entra_signs_in_once_and_sends_no_key(tokens, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", KEY)
    reply, request = exchange(f"No. {TOKEN}", ENTRA | {"api_version": "2024-10-21"}, times=3)
    assert (request.headers["Authorization"], request.headers.get("api-key")) == (f"Bearer {TOKEN}", None)
    assert [form["scope"] for form in tokens.forms] == ["https://cognitiveservices.azure.com/.default"]
    assert reply.text == "No. [hidden]"


@pytest.mark.parametrize(("entry", "advice"), [(VERTEX, "gcloud auth"), (ENTRA, "az login")])
def test_a_refused_sign_in_stops_the_model_with_advice(tokens, entry, advice):
    tokens.answer = 400, {"error": "invalid_grant", "error_description": "The account is disabled."}
    with pytest.raises(ModelUnavailableError, match=f"account is disabled.*{advice}"):
        exchange("No.", entry)


@pytest.mark.parametrize("entry", [VERTEX, ENTRA])
def test_a_sign_in_service_that_hangs_up_is_tried_again(tokens, entry, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    tokens.answer = None
    with pytest.raises(TransientError):
        exchange("No.", entry)


@pytest.mark.parametrize(
    ("entry", "library", "extra"),
    [(BEDROCK, "botocore", "bedrock"), (VERTEX, "google.auth", "vertex"), (ENTRA, "azure.identity", "azure")],
)
def test_a_missing_library_names_its_extra(monkeypatch, entry, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ModelUnavailableError, match=rf"\[{extra}\]"):
        exchange("No.", entry)


@pytest.mark.parametrize(
    ("path", "api", "sent_to"),
    [
        ("", "chat", "/openai/deployments/my-gpt/chat/completions"),
        ("/openai/deployments/other", "chat", "/openai/deployments/other/chat/completions"),
        ("/openai/deployments/my-gpt", "responses", "/openai/responses"),
        ("/openai/v1", "chat", "/openai/v1/chat/completions"),
    ],
)
def test_azures_dated_api(monkeypatch, path, api, sent_to):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", KEY)
    entry = {"model": "azure/my-gpt", "api": api, "api_version": "2025-04-01-preview"}
    reply, request = exchange(response(said("No.")) if api == "responses" else "No.", entry, path=path)
    assert request.path == f"{sent_to}?api-version=2025-04-01-preview"
    assert (reply.text, request.headers["api-key"], request.headers.get("Authorization")) == (
        "No.",
        KEY,
        None,
    )
