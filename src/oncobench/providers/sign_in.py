"""How a request shows who sends it: by a key, or by a sign-in through a cloud maker's own library.

By default each library would also probe a cloud machine's metadata service, and sign in as that machine.
Here none does: only a sign-in that the user has set up is used.
"""

import asyncio
import logging
import os
import threading
import warnings
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

from oncobench.errors import ModelUnavailableError, TransientError
from oncobench.i18n.messages import Message
from oncobench.providers.access import Access
from oncobench.providers.spec import ModelSpec

_LIBRARIES = {"bedrock": "botocore", "vertex": "google.auth", "azure": "azure.identity"}
_GOOGLE_SCOPE = "https://www.googleapis.com/auth/cloud-platform"
_AZURE_SCOPE = "https://cognitiveservices.azure.com/.default"
# The libraries' names for a sign-in service that could not be reached.
_PASSING = {
    "TransportError",
    "ServiceRequestError",
    "ServiceResponseError",
    "ConnectionError",
    "HTTPClientError",
}


class SignIn:
    """A key is used as it is. Otherwise the cloud's library keeps a token, and renews it before it runs out."""

    def __init__(self, spec: ModelSpec, access: Access) -> None:
        self._cloud = None if access.key else spec.cloud
        self._region, self._access = spec.region, access
        # Azure's dated API takes only Entra's tokens as a bearer's.
        with_key = {"api-key": access.key} if spec.api_version else {"Authorization": f"Bearer {access.key}"}
        self._with_key = with_key if access.key else {}
        self._one_at_a_time = threading.Lock()
        try:
            if self._cloud:
                import_module(_LIBRARIES[self._cloud])
        except ImportError:
            raise ModelUnavailableError(Message("providers.cloud_needs_extra", extra=self._cloud)) from None

    async def headers(self, url: str, body: bytes) -> dict[str, str]:
        """For one POST. A library works on a thread, since it may wait for a server or a program."""
        if self._cloud is None:
            return self._with_key
        return await asyncio.to_thread(self._headers, url, body)

    def _headers(self, url: str, body: bytes) -> dict[str, str]:
        try:
            with self._one_at_a_time:
                if self._cloud == "bedrock":
                    return self._signed(url, body)
                token = self._google_token() if self._cloud == "vertex" else self._entra_token()
        # Bad credentials raise anything from ValueError to each library's own errors.
        except Exception as error:
            cause = self._access.quote(str(error)) or type(error).__name__
            problem = Message("providers.sign_in_failed", cause=cause, advice=self._access.key_advice)
            raise (TransientError if _may_pass(error) else ModelUnavailableError)(problem) from None
        self._access.keep_secret(token)
        return {"Authorization": f"Bearer {token}"}

    def _signed(self, url: str, body: bytes) -> dict[str, str]:
        from botocore.auth import SigV4Auth
        from botocore.awsrequest import AWSRequest

        credentials = self._aws.get_frozen_credentials()
        # A refused signature is answered with the whole request, token and all.
        self._access.keep_secret(credentials.token or "")
        request = AWSRequest("POST", url, data=body)
        SigV4Auth(credentials, "bedrock", self._region).add_auth(request)
        return dict(request.headers)

    @cached_property
    def _aws(self) -> Any:
        from botocore.exceptions import NoCredentialsError

        if (credentials := _aws_session(self._region).get_credentials()) is None:
            raise NoCredentialsError
        return credentials

    def _google_token(self) -> str:
        from google.auth.transport.requests import Request

        if not self._google.valid:
            self._google.refresh(Request())
        return str(self._google.token)

    @cached_property
    def _google(self) -> Any:
        """Only from a file. Without one, `google.auth.default` would try the metadata service."""
        import google.auth

        load: Any = google.auth.load_credentials_from_file
        with warnings.catch_warnings():
            # It warns of files from strangers. This one is the user's own, and no study can name it.
            warnings.simplefilter("ignore", DeprecationWarning)
            return load(str(_google_file()), scopes=[_GOOGLE_SCOPE])[0]

    @cached_property
    def _entra_token(self) -> Callable[[], str]:
        from azure.identity import AzureCliCredential, EnvironmentCredential, get_bearer_token_provider

        # It would print each failure too, ahead of the message that explains it.
        logging.getLogger("azure.identity").addHandler(logging.NullHandler())
        if os.environ.get("AZURE_CLIENT_SECRET") or os.environ.get("AZURE_CLIENT_CERTIFICATE_PATH"):
            return get_bearer_token_provider(
                EnvironmentCredential(disable_instance_discovery=True), _AZURE_SCOPE
            )
        return get_bearer_token_provider(AzureCliCredential(), _AZURE_SCOPE)


def _may_pass(error: BaseException) -> bool:
    """Microsoft's library wraps a failed connection in its error for a refused sign-in."""
    kinds = {kind.__name__ for kind in type(error).mro()}
    if getattr(error, "retryable", False) or kinds & _PASSING:
        return True
    return error.__cause__ is not None and _may_pass(error.__cause__)


def _aws_session(region: str | None) -> Any:
    from botocore.session import Session

    session = Session()
    session.set_config_variable("region", region)
    # In its `auto` mode, a profile would ask the metadata service where it is.
    session.set_config_variable("defaults_mode", "legacy")
    for source in ("container-role", "iam-role"):
        session.get_component("credential_provider").remove(source)
    return session


def _google_file() -> Path:
    """The one that is named, or else the one that `gcloud auth application-default login` writes."""
    if named := os.environ.get("GOOGLE_APPLICATION_CREDENTIALS"):
        return Path(named)
    settings = Path(os.environ.get("APPDATA", "")) if os.name == "nt" else Path.home() / ".config"
    return (
        Path(os.environ.get("CLOUDSDK_CONFIG") or settings / "gcloud")
        / "application_default_credentials.json"
    )
