address_with_secret: must hold no user name, password or query. Keep the key in an environment variable, and give that variable's
  name in `api_key_env`.
bad_address: should be an http or https address, as in http://127.0.0.1:8000/v1.
bad_command: should list a program and its arguments, as in [python, agent.py]. No shell is used.
bad_model: 'should be provider/id, as in openai/gpt-4o. The providers are: {providers}.'
bad_model/plain: The model's name or its server's address is missing or wrong.
browser_settings: a browser/ model holds one chat at a time, with no key. Remove `concurrency` and `api_key_env`.
chat_not_approved: a web chat cannot be approved for patient data. Remove that line.
command_only: '`command` and `stdin` are for command/NAME models. Remove them.'
holds_key: seems to hold an API key, which does not belong in a file. Keep the key in an environment variable, and give
  that variable's name in `api_key_env`.
holds_key/plain: That looks like an API key. Keys are never saved in a study; see “Setting an API key” below.
images_need_json: 'a command gets images only as JSON. Add `stdin: json`.'
key_for_variable: should be a variable's name, as in OPENAI_API_KEY, not a key. Keep the key in an environment variable,
  and give that variable's name in `api_key_env`.
key_for_variable/plain: That looks like an API key. Keys are never saved in a study; see “Setting an API key” below.
no_address: '`base_url` is missing. Add it, as in https://NAME.openai.azure.com/openai/v1.'
no_address/plain: The model's name or its server's address is missing or wrong.
no_command: '`command` is missing. Add it, as in [python, agent.py].'
no_images: a {provider}/ model takes no images. Remove `images`.
no_server: a {provider}/ model takes no `base_url` or `api_key_env`. For a server, use openai/.
no_web_search: '{provider}/ has no switch for `web_search`. Remove it.'
not_listed: 'models: ''{name}'' is not one of the study''s models. {fix}'
reserved_field: cannot set '{field}', which oncobench sets itself. Remove it.
unknown_baseline: unknown baseline '{model_id}'. {fix}
unknown_provider: unknown provider '{provider}'. {fix} For any other OpenAI-compatible server, use openai/ID with `base_url`.
unknown_setting: '{provider}/ models do not take `{setting}`. Remove it.'
cloud_needs: '`{field}` is missing. Add it, as in `{field}: {example}`.'
not_a_word: 'should be like {example}, with no spaces or slashes.'
key_or_sign_in: takes `sign_in` or `api_key_env`, not both. Remove one.
stream_in_extra: 'cannot set ''stream''. Put `stream: true` beside `model` instead.'
version_in_address: 'must hold no query. Remove it, and put the version beside `base_url`, as in `api_version: 2024-10-21`.'
