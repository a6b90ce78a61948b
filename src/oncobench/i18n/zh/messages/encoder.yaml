needs_extra: "内置读取模型需要附加组件。请在 oncobench 的文件夹中运行：pip install \".[local]\"。若不想使用，请把阅读器改为词语规则（`rules`）。"
not_downloaded: "无法从 Hugging Face 下载内置读取模型 {repository}（{name}）。请检查网络和磁盘空间（700 MB）、在 HF_ENDPOINT 中指定镜像，或在 ONCOBENCH_ENCODER 中指定存有副本的文件夹。若不想使用，请把阅读器改为词语规则（`rules`）。"
file_missing: "ONCOBENCH_ENCODER 指定的文件夹 {folder} 中缺少 {files}。请从 Hugging Face 的 {repository} 下载后放入。"
file_differs: "{path}：文件已损坏，或属于另一个模型。请删除后从 Hugging Face 的 {repository} 重新下载。"
not_offline: "没有名为“{name}”的离线阅读器。请选用：{known}。"
chosen: 回答将由内置读取模型读取。首次使用需从 huggingface.co 下载 575 MB。
not_chosen: "回答将由词语规则读取。更准确的 `reader: embedded` 见 docs/reader.md。"
