no_results: 暂无结果。请先运行评测，或导入回答、评分。
not_removed: "{path}：已过期，但无法删除（{cause}）。请先关闭该文件。"
no_cohort: 本研究没有 `cohort`（队列），因此没有患者。请去掉 --patients。
no_cohort/plain: 本研究没有队列，因此没有患者。
patient_limit: 要显示的患者数应不少于 1，不能是 {limit}。
nothing: 目前没有可发布的内容。请先运行研究，或导入回答或评分。
in_the_way: "{path}：不是 `oncobench publish` 生成的文件，却占用了所需的位置。请将其移走。"
in_the_way/plain: "{path}：不是 oncobench 生成的文件，却占用了所需的位置。请将其移走。"
link_outside: "{path}：是指向网站之外的链接。请删除该链接。"
no_font: 本机没有中文字体，因此未生成中文的 PDF 和 PNG 文件。请安装中文字体（如 Noto Sans CJK SC）后重新发布。
no_pdf: 网站未包含 PDF。{problem}也可以直接打印 report.html 的第一页。
needs_browser: 需要安装浏览器组件。请在 oncobench 的文件夹中运行：pip install ".[browser]"
not_printed: "{program} 无法打印（{cause}）。"

refused: 未发布任何内容。检查发现：
listed: "  {finding}"
take_out: 请逐一删除，或加上 --mask，将其遮盖后发布。
take_out/plain: 请逐一删除，或勾选“遮盖检查发现的内容”后重新生成网站。
blacked_out: 已遮盖：{finding}
finding: "{place}，第 {line} 行第 {column} 列：{kind}"
in_case: 病例 {name}
in_model: 模型 {name}
in_number: 第 {name} 次
in_question: 问题 {name}
in_id: "{name}"
answer: 回答
kind_key: 密钥
kind_server_address: 服务器地址
kind_server_address/plain: 服务器地址
kind_local_path: 本机路径
kind_local_path/plain: 本机路径
