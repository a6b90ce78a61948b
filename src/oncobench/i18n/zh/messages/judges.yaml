stopped: 评判模型的回复不完整（{state}）。
stopped/plain: 评判模型的回复不完整。
gave_up: 评判模型的 {tries} 次回复均无法使用。最后一次的问题：{fault}
no_words: 回复没有内容。
one_object: 回复应恰好包含一个 JSON 对象，实际有 {count} 个。
off_schema: 回复不符合规定格式（{where}：{cause}）。
off_schema/plain: 回复缺少必需的内容，或不符合规定的格式。
the_reply: 整条回复
each_once: '{names} 必须各出现一次。'
each_once/plain: 回复漏掉或重复了某些评分点。
extra_entries: 回复含有评分标准之外的条目。
not_in_answer: '{names} 的引文不在回答中。'
not_in_answer/plain: 回复引用了回答中没有的文字。
not_in_dialogue: '{names} 的引文不在各次回答中。'
not_in_dialogue/plain: 回复引用了各次回答中没有的文字。
no_stances: 回复缺少 "stances" 列表。
no_stances/plain: 回复没有说明回答所作的建议。
unchecked: '{names} 的条目缺失、格式不符，或其引文不在回答中、未包含该剂量。'
unchecked/plain: 有条目缺失，或与回答的文字不符。
no_block: 回复中没有以这份回答的编号开头的部分。
batch_size: 每次粘贴的字数和回答份数都不能小于 1。
the_case: 病例
the_answer: 回答
identifier: '{what}中似乎含有可识别身份的信息（{places}），不能发给网页聊天。请将其删除。'
a_run: '{model} 对病例“{case}”的第 {number} 次回答'
a_consultation: '{model} 在一次会诊中的回复'
not_for_records: 阅读模型 {name} 是网页聊天，或未获准接收患者数据，因此队列中的方案由离线阅读器阅读。
a_dialogue: 关于“{question}”的一段对话
needed_for_criteria: 离线规则无法评判这些标准。请指定 `judge`，或自行评分。
empty_paste: 回复为空。请粘贴聊天写出的全部内容。
empty_paste/plain: 还没有粘贴内容。
unusable_paste: 这条回复无法使用：{fault}
unusable_paste/plain: 这条回复不能作为评分使用，请让它更正。问题：{fault}
not_a_chat_judge: '“{judge}”不是本研究的网页聊天评判。请添加 `judge: chat/NAME`。'
replaced: 这份回答不在待评之列，可能已被替换。请继续下一份。
replaced/plain: 这份回答已被替换或移除，请继续下一份。
