answer_filtered: 服务商的内容过滤中止了回答（{stop_reason}）。
baseline_only_plans: 基线只能给出治疗方案。这里请填写真实的模型。
broke_off: 服务器中断了回答（{stop_reason}）。
busy: 服务商繁忙或暂时故障（{said}）。
busy/plain: 服务商繁忙或暂时故障（{said}），请稍后再运行。
certificate: '{endpoint} 的证书不受信任（{certificate_error}）。如果贵单位自行签发证书，请在 SSL_CERT_FILE 中指定证书文件。'
change_setting: 请修改或删除该模型条目中的 `{name}`。
chat_not_callable: chat/ 模型无法直接调用。网页对话请使用 browser/SITE。
check_key: 请核对 {variable} 中的密钥，并确认它有权使用这个模型。
check_key/plain: 服务商不接受这个 API 密钥。请核对后重新启动 oncobench。
check_model: 请检查模型型号和 `base_url`，后者通常以 /v1 结尾。
check_model/plain: 模型型号或服务器地址缺失或有误。
check_proxy: 请检查代理设置中的用户名和密码。
command_failed: '{name} 以状态码 {status} 退出：{said}'
command_not_started: 无法启动 {name}（{strerror}）。`command` 的第一项应是 PATH 中的程序，或相对于研究文件夹的路径，例如 ./agent。
command_not_utf8: '{name} 输出的文本不是 UTF-8。请让它以 UTF-8 输出。'
command_too_large: '{name} 的输出超过 {megabytes} MB，已被终止。'
command_too_slow: '{name} 未能在 {timeout_seconds:g} 秒内完成，已被终止。如果它较慢，请调大 `timeout_seconds`。'
could_not_answer: '{model_id} 无法作答：{cause}'
deadline: '{seconds:g} 秒内没有收到完整的回复。如果模型较慢，请调大 `timeout_seconds`。'
deadline/plain: 等待模型服务器超时。请检查网络和服务器地址。
empty: 模型结束时没有给出回答。
engine_failed: 本地模型出错：{cause}
forbidden: 服务器拒绝了这次请求（HTTP 403：{cause}）。
give_key: 请把密钥写入环境变量，并在 `api_key_env` 中填写该变量名。
give_key/plain: 服务商不接受这个 API 密钥。请核对后重新启动 oncobench。
hub_unreachable: 连接不上 Hugging Face，无法下载 {repository}（{name}）。请检查网络、在 HF_ENDPOINT 中指定镜像，或给出文件夹，例如 local/./my-model。
key_garbled: '{variable} 中含有 API 密钥不会有的字符。请重新复制密钥。'
key_not_set: 尚未设置环境变量 {variable}。请把 API 密钥写入其中。
key_not_set/plain: 尚未设置密钥。请把密钥写入环境变量 {variable}，再重新启动 oncobench。
limit_ignored: 服务器忽略了 `max_tokens`，输出超过了限制。请从该模型条目中删除它，并在服务器上设置限制。
local_needs_extra: local/ 模型需要附加组件。请在 oncobench 的文件夹中运行：pip install ".[local]"
model_not_whole: '{folder} 中没有完整的对话模型。需要 config.json、tokenizer.json、tokenizer_config.json 和全部 safetensors 文件。'
no_stderr: 标准错误没有输出
no_weights: '{repository} 没有 safetensors 权重。请选择有此权重的模型。'
not_a_completion: 收到的回复不是对话补全结果。请检查 `base_url`。
not_a_message: 收到的回复不是一条消息。请检查 `base_url`。
not_loaded: 无法加载 {model_id}（{cause}）。请选择 mistral.rs 支持的文本对话模型。
not_on_hub: “{repository}”既不是文件夹，也不是 Hugging Face 可提供的模型。请核对名称；受限模型需设置 HF_TOKEN。
out_of_tokens: 回答用尽了词元（思考过程也会占用）。请调大 `max_tokens`。
prompt_cut: 服务器把提示词截短为 {read} 个词元，模型只看到了一部分。请加大服务器的上下文（Ollama 请设置 OLLAMA_CONTEXT_LENGTH）。
prompt_filtered: 服务商的内容过滤拒绝了提示词：{cause}
prompt_unproven: 无法确认服务器读取了完整的提示词（{cause}）。
proxy_kind: 只支持 HTTP 代理。请把 {scheme}_PROXY 设为 http:// 地址。
redirected: 不会跟随重定向：请把 `base_url` 设为最终地址。
refused: 服务器拒绝了请求（{said}）。
refused_with_advice: 服务器拒绝了请求（{said}）。{advice}
setting_ignored: '模型思考时服务器会忽略 {ignored}，因此回答的记录中不含该设置。如需关闭思考，请添加 `extra: {{thinking: {{type: disabled}}}}`。'
spent: 账户余额或额度已用完（{said}）。请充值后再运行。
stopped_early: 模型没有写完就停止了（{stop_reason}）。
stream_ended: 回答尚未结束，数据流就中断了。
still_thinking: 模型尚未思考完毕就停止了。请调高 `max_tokens`。
unknown_marker: 回复中含有标记 {marker}，无法区分回答与思考过程。请检查服务器的对话模板，并启用其推理解析器。
too_large: 回复超过了 {megabytes} MB 的上限。请设置 `max_tokens`。
too_long: 提示词超出了模型的上下文长度（{said}）。请缩短提示词、调低 `max_tokens`，或加大服务器的上下文。
too_long/plain: 提示词超出了这个模型的长度上限（{said}）。
unknown_part: 回复中有类型未知的部分（{kind}），回答可能不完整。
unreachable: 连接 {endpoint} 失败（{cause}）。请检查 `base_url` 和网络。
unreachable/plain: 连接不上模型服务器 {endpoint}。请检查网络和服务器地址。
spent/plain: 账户余额或额度已用完（{said}）。请充值后再运行。
not_in_responses: 这个模型通过 Responses API 调用，不能使用 `{name}`。请从该模型条目中删除它。
cloud_needs_extra: 登录这个云平台需要附加组件。请在 oncobench 的文件夹中运行：pip install ".[{extra}]"
sign_in_failed: 登录失败（{cause}）。{advice}
sign_in_bedrock: 请用 `aws configure` 或 `aws sso login` 登录，并确认该账户有权在这个区域使用这个模型。
sign_in_vertex: 请用 `gcloud auth application-default login` 登录，或在 GOOGLE_APPLICATION_CREDENTIALS 中指定密钥文件，并确认该项目有权使用这个模型。
sign_in_azure: 请用 `az login` 登录，或设置 AZURE_TENANT_ID、AZURE_CLIENT_ID 和 AZURE_CLIENT_SECRET，并确认该账户有权使用这个部署。
