no_text: "{path}：没有文字。如果是扫描件，请先做文字识别。"
too_many_pages: "{path}：超过 {limit:,} 页的上限，请拆分。"
not_pdf: "{path}：无法作为 PDF 读取（{cause}）。请另存一份不带密码的副本。"
not_pdf/plain: "{path}：无法作为 PDF 读取。请另存一份不带密码的副本。"
not_word: "{path}：无法作为 Word 文件读取。请重新另存为不带密码的 .docx 文件。"
unreadable: "{path}：无法读取（{cause}）。请检查路径。"
too_large: "{path}：超过 {megabytes} MB 的上限，请拆分。"
not_text: "{path}：不是文本文件，或含有空字符、损坏的字符。请另存为纯文本（UTF-8）。"
unwritable: "{path}：无法写入（{cause}）。请检查文件夹和剩余空间，并关闭正在打开该文件的程序。"
damaged_rtf: "{place}：RTF 已损坏。请另存为纯文本（UTF-8）。"
deep_html: "{place}：嵌套层数过多。请另存为纯文本（UTF-8）。"
json_too_deep: JSON 嵌套层数过多。
json_key_twice: 键 {name} 有两个不同的值。
json_invalid: JSON 格式有误（{cause}）。
json_invalid/plain: JSON 格式有误。
json_cut_off: JSON 在最后一个右花括号之前就结束了。
damaged: 文件已损坏，或属于其他类型
not_text/plain: 无法作为表格读取这个文件。请另存为 xlsx 或 CSV 后再上传。
yaml_too_large: "{path}：超过 {levels} 层或 {nodes:,} 个值的上限，请简化。"
key_twice: “{name}”出现了两次
keys_alike: 不加引号时，“{name}”与“{other}”相同
line: "{path} 第 {line} 行"
not_yaml: "{place}：不是有效的 YAML（{cause}）。{hint}请用空格缩进，含有“: ”或“#”的文字请加引号。"
not_yaml/plain: "{place}：不是有效的 YAML。{hint}请用空格缩进，含有“: ”或“#”的文字请加引号。"
lookalike: 第 {line} 行有{mark}，请改为半角冒号或普通空格。
wide_colon: 全角冒号
wide_space: 全角空格
no_break_space: 不间断空格
tab: 制表符
