the_answer: 回答
is_table: '{place}：是表格，而不是一份回答。请每份回答单独存为一个文件，或单独粘贴。'
is_json: '{place}：是多份回答的 JSON 列表或日志，而不是一份回答。请每份回答单独存为一个文件，或单独粘贴。'
is_chat: '{place}：是聊天记录导出或整段对话，而不是一份回答。请只复制模型的回答。'
is_runs: '{place}：似乎含有多份回答。请每份回答单独存为一个文件，或单独粘贴。如果确是一份，请删去其中的分隔行。'
is_archive: '{place}：是压缩包（如聊天记录导出），而不是一份回答。请每份回答单独存为一个文件，或单独粘贴。'
is_document: '{place}：这种文档无法作为回答读取。请把回答另存为纯文本（UTF-8）或 .docx。'
is_the_prompt: '{place}：是提示词本身。请改为复制模型的回答。'
is_the_prompt/plain: 粘贴的是提示词本身。请先复制模型的回答，再粘贴。
holds_the_prompt: '{place}：含有提示词，其中的文字也会被计分。请只复制模型的回答。'
holds_the_prompt/plain: 粘贴的是提示词本身。请先复制模型的回答，再粘贴。
either: '{one} 或 {other}'
ambiguous_model: “{name}”可能指模型 {models}，请按其中一个的写法填写。
ambiguous_model/plain: 这个名称可能指 {models}，请按其中一个的写法填写。
name_taken: '{place}：名称“{name}”已属于本研究中导入的回答或评分。请给模型另设 `name`，如“{name}-api”。'
name_taken/plain: “{name}”已是本研究中一个网页对话的名称，API 模型不能同名。请在 API 模型页换一个“报告中显示的名称”添加，并移除同名的模型。
the_model: 模型
unfinished: 思考过程没有结束，或含有无法识别的标记。请只导入最终回答。
run_taken: '{place}：{model} 的第 {run} 次已有另一份回答。请用 --run 指定空闲的轮次，或使用 --replace。'
run_taken/plain: 第 {run} 次已有另一份回答。如需替换请勾选“替换”；否则请复制文字，进入下一次测试。
empty: '{place}：内容为空，请粘贴模型的回答。'
empty/plain: 还没有粘贴内容。
run_out_of_range: 轮次应在 1～{most:,} 之间，而不是 {run}。
two_files_one_run: 有两个文件都命名为第 {run} 次。请重命名其中一个，或指定 --run。
both: '{one} 与 {other}'
version: 版本
web_search: 联网搜索
unlike_runs: '{model} 的各份回答在{condition}上将不一致（{values}），而只有条件相同的回答才能合并。请用另一个 --model 名称导入。'
unlike_runs/plain: 版本或联网搜索与之前几次不同，而只有条件相同的测试才能合并。请更正，或换一个模型名称另行测试。
no_runs: 本研究中没有“{model}”的测试。{fix}
no_runs/plain: 这次测试已被撤回，请刷新页面。
semicolon: '{one}；{other}'
which_runs: 符合条件的 {model} 测试有 {n} 组。请用病例、提示词、语言或系列指定其中一组：{choices}。
scores_alone: 仅有评分
set_of_runs: '{case}，{asked}，{label}'
no_reason: 原因为空，请说明为何撤回。
no_reason/plain: 请填写撤回原因。
asked_runs_count: '{model} 是由 oncobench 直接提问的，它的回答全部计入。只能撤回评分人对这些回答的评分。'
no_such_run: '{model} 没有第 {run} 次测试，或该次已被撤回。请核对轮次。'
no_such_run/plain: 这次测试已被撤回，请刷新页面。
no_such_score: '{model} 的第 {run} 次没有“{rater}”的评分。已评分的有：{raters}。'
no_such_score/plain: 第 {run} 次没有这位评分人的评分。
nobody: 无
