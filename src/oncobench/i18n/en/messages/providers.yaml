answer_filtered: The provider's content filter stopped the answer ({stop_reason}).
baseline_only_plans: A baseline only makes treatment plans. Name a real model here.
broke_off: The server broke off the answer ({stop_reason}).
busy: '{said}'
busy/plain: The provider is busy or down ({said}). Run again later.
certificate: The certificate of {endpoint} is not trusted ({certificate_error}). If your organisation signs its own, name
  its certificate file in SSL_CERT_FILE.
change_setting: Change or remove `{name}` in this model's entry.
chat_not_callable: A chat/ model cannot be called. For a web chat, use browser/SITE.
check_key: Check the key in {variable}, and that it may use this model.
check_key/plain: The provider did not accept the API key. Check it, and start oncobench again.
check_model: Check the model's id, and `base_url`, which usually ends in /v1.
check_model/plain: The model's name or its server's address is missing or wrong.
check_proxy: Check the user name and password in the proxy settings.
command_failed: '{name} exited with status {status}: {said}'
command_not_started: '{name} cannot be started ({strerror}). The first entry of `command` is a program on PATH, or a path
  from the study''s folder, as in ./agent.'
command_not_utf8: '{name} wrote text that is not UTF-8. Make it write UTF-8.'
command_too_large: '{name} wrote more than {megabytes} MB and was ended.'
command_too_slow: '{name} did not finish in {timeout_seconds:g} s and was ended. If it is slow, raise `timeout_seconds`.'
could_not_answer: '{model_id} could not answer: {cause}'
deadline: No whole reply came in {seconds:g} s. If the model is slow, raise `timeout_seconds`.
deadline/plain: The model's server did not answer in time. Check the network and its address.
empty: The model finished without an answer.
engine_failed: '{cause}'
forbidden: 'The server refused this request (HTTP 403: {cause}).'
give_key: Put the key in an environment variable, and give that variable's name in `api_key_env`.
give_key/plain: The provider did not accept the API key. Check it, and start oncobench again.
hub_unreachable: The Hugging Face hub cannot be reached to download {repository} ({name}). Check the network, name a mirror
  in HF_ENDPOINT, or give a folder, as in local/./my-model.
key_garbled: '{variable} holds a character that no API key has. Copy the key again.'
key_not_set: The environment variable {variable} is not set. Put the API key in it.
key_not_set/plain: No key yet. Put it in the environment variable {variable}, and start oncobench again.
limit_ignored: The server ignores `max_tokens`, and wrote more than it allows. Remove it from this model's entry, and set
  the limit on the server.
local_needs_extra: 'local/ models need an extra. In oncobench''s folder, run: pip install ".[local]"'
model_not_whole: '{folder} does not hold a whole chat model. It needs config.json, tokenizer.json, tokenizer_config.json
  and all its safetensors files.'
no_stderr: nothing on stderr
no_weights: '{repository} has no safetensors weights. Choose a model that has.'
not_a_completion: The reply is not a chat completion. Check `base_url`.
not_a_message: The reply was not a message. Check `base_url`.
not_loaded: '{model_id} cannot be loaded ({cause}). Choose a text chat model that mistral.rs supports.'
not_on_hub: '''{repository}'' is neither a folder nor a model that the Hugging Face hub will serve. Check the name; for
  a gated model, set HF_TOKEN.'
out_of_tokens: The answer ran out of tokens, which reasoning also uses. Raise `max_tokens`.
prompt_cut: The server cut the prompt to {read} tokens, so the model saw only a part. Give the server a larger context (for
  Ollama, set OLLAMA_CONTEXT_LENGTH).
prompt_filtered: 'The provider''s content filter refused the prompt: {cause}'
prompt_unproven: The server could not show that it read the whole prompt ({cause}).
proxy_kind: Only HTTP proxies are supported. Set {scheme}_PROXY to an http:// address.
redirected: 'Redirects are never followed: set `base_url` to the final address.'
refused: The server refused the request ({said}).
refused_with_advice: The server refused the request ({said}). {advice}
setting_ignored: 'The server ignores {ignored} while the model thinks, so the answers are recorded without it. To turn thinking
  off, add `extra: {{thinking: {{type: disabled}}}}`.'
spent: The quota or balance is spent ({said}). Top up, then run again.
stopped_early: The model stopped before it finished ({stop_reason}).
stream_ended: The stream ended before the answer did.
still_thinking: The model stopped before it finished thinking. Raise `max_tokens`.
unknown_marker: The reply holds the marker {marker}, so its answer cannot be told from its thinking. Check the server's chat
  template, and turn on its reasoning parser.
too_large: The reply is larger than the limit of {megabytes} MB. Set `max_tokens`.
too_long: The prompt is too long for the model's context ({said}). Shorten it, lower `max_tokens`, or give the server a
  larger context.
too_long/plain: The prompt is too long for this model ({said}).
unknown_part: The reply has a part of an unknown kind ({kind}), so the answer may not be whole.
unreachable: The connection to {endpoint} failed ({cause}). Check `base_url` and the network.
unreachable/plain: The model's server could not be reached at {endpoint}. Check the network and its address.
spent/plain: The account has run out of credit ({said}). Top it up, then run again.
not_in_responses: This model is asked through the Responses API, where `{name}` cannot be used. Remove it from the model's
  entry.
cloud_needs_extra: 'Signing in to this cloud needs an extra. In oncobench''s folder, run: pip install ".[{extra}]"'
sign_in_failed: The sign-in failed ({cause}). {advice}
sign_in_bedrock: Sign in with `aws configure` or `aws sso login`, and check that the account may use this model in this region.
sign_in_vertex: Sign in with `gcloud auth application-default login`, or name a key file in GOOGLE_APPLICATION_CREDENTIALS.
  Check that the project may use this model.
sign_in_azure: Sign in with `az login`, or set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET. Check that the
  account may use this deployment.
