damaged: '{name}：文件已损坏、不完整或设有密码，未导入任何内容。请重新下载导出文件。'
no_chats: '{name}：其中没有可识别的 ChatGPT、Claude 或 DeepSeek 对话。请提供导出的压缩包，或其中的 conversations.json。如果 Claude 发来的是链接列表，请先下载其中的对话部分。'
no_answers: '{name}：其中没有对本研究提示词的回答，未导入任何内容。'
mixed: '{name}：含有多份回答，而其他文件各含一份。请把两类文件分开导入。'
no_model: 请用 --model 给模型起一个名称。
no_model/plain: 请填写模型名称。
one_answer_option: --run、--time、--seconds、--screenshot 和 --continued 只用于单份回答的文件。导入导出文件或表格时请去掉。
unkept: '{name}：无法打开。请改用简短的文件名，并检查磁盘空间。'
run_twice: 有两行都是 {model} 在 {case} 上的第 {run} 次，未导入任何内容。请修改其中一行的轮次，或把轮次留空。
no_answer_column: '{name}：表格中没有“回答”列。请每行放一份回答，并以“病例”“回答”为表头。'
not_json: '{name} 第 {line} 行：不是有效的 JSON，未导入任何内容。'
not_flat: 须有“回答”字段，且每个字段只能是文字或数字。
unknown_case: “{cell}”不是本研究中某一个病例的编号或标题。
which_case: 没有写明是哪个病例。请加一列“病例”，或使用 --case。
which_case/plain: 没有写明是哪个病例。请加一列“病例”，或选择病例。
unknown_prompt: 提示词既不是该病例某个提示词的名称，也不是其原文。
which_prompt: 提示词属于另一个病例，或同时符合多个。请核对病例，并改填提示词的名称。
needs_first_reply: 该病例有第二条消息。请把对它的回复填在“回答”列，之前的回复填在“第一次回复”列。
one_message: 填了第一次回复，但该提示词没有第二条消息。
bad_language: 无法识别语言“{cell}”。请填“中文”或“英文”。
bad_web_search: 联网搜索应填“是”或“否”，而不是“{cell}”。
bad_time: 无法识别时间“{cell}”。请写成 2026-05-31 14:30 的形式。
searched: 联网搜索
not_searched: 未联网
stored: 新增回答 {new:,} 份，此前已保存 {before:,} 份。
runs: '{model}，{case}：第 {runs} 次'
stored_as: 此前已保存的回答在 {models} 名下。
kept_apart: 这些回答的版本或联网搜索不同。只有条件相同的回答才合并统计，因此每一类各有名称。
unfinished: '{n:,} 份回答未写完，已保存但不评分。'
repeated: '{n:,} 份回答与另一次逐字相同。如属重复保存，请撤回。'
foreign: '{n:,} 份回答使用其他语言，只能由评审模型或医生评分。'
scored: '{n:,} 次已有评分，现计入对应的回答。'
unscored: '{n:,} 次的回答被替换，原评分不再计入。'
left_out_unrelated: 另有 {n:,} 段无关对话，其内容一概未保存。
left_out_reworded: '{n:,} 段未导入：提示词与病例的只有部分相同。请原样发送提示词。'
left_out_not_first: '{n:,} 份未导入：提示词不是对话的第一条消息。每次请新开一段对话。'
left_out_no_second_message: '{n:,} 份未导入：没有接着发送该病例的第二条消息。'
left_out_two_cases: '{n:,} 份未导入：有两个病例使用这一提示词。请指定病例后重新导入。'
left_out_with_file: '{n:,} 份未导入：发送提示词时附带了文件。'
left_out_no_file: '{n:,} 份未导入：发送提示词时没有附带指南文件。'
left_out_steered: '{n:,} 份未导入：重新生成时对模型提了修改要求。'
left_out_in_document: '{n:,} 份未导入：模型把内容写在了单独的文档里。请手动粘贴这些回答。'
left_out_unanswered: '{n:,} 份未导入：没有回答。'
left_out_withdrawn: '{n:,} 份未导入：您此前已将其撤回。'
left_out_unknown_form: '{n:,} 段对话的格式无法识别。'
left_out_regenerated: '{n:,} 份未导入：对话中显示的是另一次重新生成的回答。丢掉较差的回答会高估模型。如需计入，请加上 --regenerated 重新导入。'
left_out_regenerated/plain: '{n:,} 份未导入：对话中显示的是另一次重新生成的回答。丢掉较差的回答会高估模型。如需计入，请勾选相应选项后重新导入。'
too_large: '{name}：其中的对话解压后超过 {megabytes:,} MB 的上限。请先解压，再导入其中的对话文件。'
entry_too_large: '{name}：有一段对话超过 {megabytes} MB 的上限，未导入任何内容。'
which_question: 请选择这些回答对应的病例和提示词。
