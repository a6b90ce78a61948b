already_open: oncobench 已为 {host} 打开了一个窗口。请关闭它或稍候，然后重试。
asked_too_often: 网站提示提问过于频繁。请稍后再运行。
attach_pair: '`attach` 与 `attached` 须同时给出。'
bad_address: 应为不含用户名的 http 或 https 地址，例如 https://chat.example/。
bad_name: “{name}”不能用作站点名。请使用字母、数字和连字符，或给出 .yaml 文件的路径。
bad_selector: 站点文件中的选择器有误：{cause}
chat_lost: 对话尚未结束就中断了。
closed: 浏览器已被关闭。重新运行即可继续。
cut_short: 网站因长度限制截断了回答。
did_not_start: '{program} 未能启动（{cause}）。'
dropped: 回答中断（{fault}）。
needs_extra: browser/ 模型需要附加组件。请在 oncobench 的文件夹中运行：pip install ".[browser]"
needs_stream: '`stream_done` 和 `stream_cut` 须与 `stream` 一起使用。请添加。'
never_finished: 页面始终没有标明回答已结束
no_attach: 站点文件没有 `attach`，因此不能接收图像。请添加。
no_end_sign: 需要 `stream` 或 `done`，否则无法区分回答是否完整。
no_input_box: 等待 {seconds:g} 秒后页面仍没有输入框。
no_request: 页面没有向 {stream} 发出请求
no_site: 没有名为“{name}”的站点。{fix}可用 `oncobench teach NAME URL` 添加。
no_whole_answer: 没有收到完整的回答：{missing}。
none_shown: 页面上没有回答
not_attached: 等待 {seconds:g} 秒后图像仍未附上。
not_found: 未找到 {program}。请安装浏览器，或把其程序路径写入 ONCOBENCH_BROWSER。
not_ready: 等待 {seconds:g} 秒后页面仍不能接收消息。
nothing_learnt: 页面没有任何表示回答结束的迹象，因此未保存。请自行编写站点文件，并给出 `done` 或 `stream`。
old_chat: '{url} 打开的对话中已有回答，因此没有发送任何内容。请在站点文件中填写新对话的地址，或用 `new_chat` 指明其按钮。'
other_host: 对话位于另一个主机：{url}。请用该地址示教。
page_error: 页面显示错误：{said}
page_failed: 页面出错（{cause}）。
pause_too_short: 在他人的网站上，`pause_seconds` 应不小于 {limit}。
picture: '{problem}页面截图见 {picture}。'
prompt_not_taken: 输入框未能容纳完整的提示词，因此没有发送。请缩短提示词。
reloaded: 回答尚未结束，页面就重新加载了。
stopped: 连续尝试 {limit} 次后停止。{problem}如果登录已失效，请运行 `{login_command}`。如果网站已改版，请用 `oncobench teach` 重新示教。
stream_closed: 回答的数据流提前关闭了。
the_site: 站点
too_large: 回答超过了 {megabytes} MB 的上限。
trial_failed: 试运行失败，因此未保存。{cause}
trial_walled: 试运行时遇到登录或验证码，因此未保存。请重试。
turns_gone: 页面上已看不到这段对话的前几轮。
usual_browsers: Chrome、Edge 或 Chromium
visit_failed: '{problem}。请检查 {url} 后重试。'
wall: '{url} 要求登录或验证码，只能由您本人完成。请运行 `{login_command}`，再重新运行研究，它会从此处继续。'
window_closed: 窗口已被关闭
