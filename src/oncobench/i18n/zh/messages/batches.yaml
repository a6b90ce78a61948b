archived: 它可能是服务商处的批次 {batch}，但该批次的回复已过保存期，无法读取。
cancelled: 批次在回答这条请求之前被取消。下次运行会重新发送。
expired: 服务商在 24 小时内没有处理到这条请求。
failed: 服务商拒绝了整个批次：{cause}
garbled: 批处理接口的回复无法读取。
gone: '{said} 在此密钥下，服务商处没有这个批次或文件，或者这台服务器没有批处理接口。'
missing: 批次已结束，但没有这条请求的回复。下次运行会重新发送。
no_patient: '{name} 扮演患者，在各批次之间直接调用。请去掉该条目的 `batch`。'
not_erased: 批次 {tag} 的请求和回复未能删除，可能仍保存在服务商处：{cause}
not_here: '`batch` 只能用于 `openai/` 或 `anthropic/` 模型。'
not_with: 此模型的 `batch` 不能与 `{field}` 同时使用。请去掉其中一项。
open: '{model}：批次 {tag}（{size:,} 条请求，发送于 {time}）在服务商处，编号为 {provider_id}。'
other_key: 服务商的列表中没有它，但发送之后密钥已经更换。请用原来的密钥运行一次。
overflow: 服务商连只含这一条请求的批次也无法接收。请等该账户的其他批次结束，或去掉 `batch`。{cause}
oversize: '{said} 批次过大。'
stalled: 批次 {tag} 可能已计费但尚未取回，因此没有重新发送。{cause}下次运行会再查找。如要放弃该批次并重新付费发送其请求，请使用 `oncobench run DIR --forget-batch {tag}`。
to_erase: '{model}：批次 {tag}（发送于 {time}）在服务商处的副本尚待删除。'
unconfirmed: '{model}：批次 {tag}（{size:,} 条请求）于 {time} 正在发送。运行时会查明它是否已送达。'
unknown: 本研究没有批次 {tag}。
