address_with_secret: 不能含有用户名、密码或查询参数。请把密钥写入环境变量，并在 `api_key_env` 中填写该变量名。
bad_address: 应为 http 或 https 地址，例如 http://127.0.0.1:8000/v1。
bad_command: 应列出程序及其参数，例如 [python, agent.py]。不会经过命令行外壳。
bad_model: 应写成 服务商/型号，例如 openai/gpt-4o。可用的服务商有：{providers}。
bad_model/plain: 模型型号或服务器地址缺失或有误。
browser_settings: browser/ 模型一次只进行一个对话，且不用密钥。请删除 `concurrency` 和 `api_key_env`。
chat_not_approved: 网页对话不能获准接收患者数据。请删除该行。
command_only: '`command` 和 `stdin` 只用于 command/NAME 模型。请删除。'
holds_key: 似乎含有 API 密钥，密钥不应写在文件中。请把密钥写入环境变量，并在 `api_key_env` 中填写该变量名。
holds_key/plain: 这看起来是 API 密钥。密钥不会存入研究文件，请参见下方“如何设置 API 密钥”。
images_need_json: '命令只能通过 JSON 接收图像。请添加 `stdin: json`。'
key_for_variable: 应填写变量名（例如 OPENAI_API_KEY），而不是密钥。请把密钥写入环境变量，并在 `api_key_env` 中填写该变量名。
key_for_variable/plain: 这看起来是 API 密钥。密钥不会存入研究文件，请参见下方“如何设置 API 密钥”。
no_address: 缺少 `base_url`。请添加，例如 https://NAME.openai.azure.com/openai/v1。
no_address/plain: 模型型号或服务器地址缺失或有误。
no_command: 缺少 `command`。请添加，例如 [python, agent.py]。
no_images: '{provider}/ 模型不接收图像。请删除 `images`。'
no_server: '{provider}/ 模型不使用 `base_url` 或 `api_key_env`。连接服务器请使用 openai/。'
no_web_search: '{provider}/ 没有 `web_search` 开关。请删除。'
not_listed: models：“{name}”不是本研究的模型。{fix}
reserved_field: 不能设置“{field}”，它由 oncobench 自行设置。请删除。
unknown_baseline: 未知的基线“{model_id}”。{fix}
unknown_provider: 未知的服务商“{provider}”。{fix}其他兼容 OpenAI 的服务器请使用 openai/ID 并填写 `base_url`。
unknown_setting: '{provider}/ 模型不接受 `{setting}`。请删除。'
cloud_needs: '缺少 `{field}`。请添加，例如 `{field}: {example}`。'
not_a_word: 应形如 {example}，不含空格或斜杠。
key_or_sign_in: '`sign_in` 和 `api_key_env` 只能填写一个。请删除其中之一。'
stream_in_extra: '不能设置“stream”。请改在 `model` 旁填写 `stream: true`。'
version_in_address: '不能含有查询参数。请删除它，并在 `base_url` 旁填写版本，例如 `api_version: 2024-10-21`。'
