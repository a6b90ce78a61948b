forecast: "{model}：调用 {n:,} 次，输入约 {sent:,} 个词元，输出约 {received:,} 个。"
dry_run: "共需调用 {n:,} 次。本次未发出任何调用。"
may_charge: 在线模型可能收费。是否继续？
outcome: 已提问 {asked} 次，已评分 {judged} 次，失败 {failed} 次。
outcome_withheld: 已提问 {asked} 次，已评分 {judged} 次，失败 {failed} 次，未进行 {withheld} 次。
capped: 已达到上限，尚余 {n} 项。下次运行将从此处继续。
stopped: "已停止。已收到的回复均已保存，运行 `oncobench run {folder}` 可从此处继续。"
demo_model: 现在由一个内置小模型作答。首次使用时将从 huggingface.co 下载。
demo_no_answer: 内置模型未能作答，因此报告只包含预先写好的示例。{problem}
demo_lost_answer: 内置模型有一个回答未能完成。{problem}
demo_board: "一个虚构的小型多学科讨论另有一份报告：{path}"
made_study: 已写入 {path}。请添加模型后用 `run` 运行，或用 `import` 导入回答。
report: "报告：{path}"
patients: "患者页面：{path}"
exported: 已写入 {path}，同一文件夹中还有 {word}、{tables} 个 CSV 文件和 {charts} 张图。
exported_patients: 工作簿和 patient-*.csv 文件含患者个体数据，请勿外传。
published: 已写入 {path}，以及另外 {n} 个文件。
read_first: 身份信息检查只能发现疏漏，不能代替去标识化。上传前请通读网站。
plain_http: 警告：当前使用未加密的 HTTP，同一网络中的其他人可以看到页面并复制链接。
serving: 请在浏览器中打开此链接，不要发给他人。请保持本窗口打开；按 Ctrl-C 关闭。
other_commands: 查看其他命令：oncobench --help
drafted: 已写入 {path}。请核对后，将其列入 study.yaml 的 `cases`。
