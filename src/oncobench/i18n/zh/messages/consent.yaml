would: 本研究将会：
action: '  - {action}'
command: 以您的全部权限运行命令 {command}
browser: 在已登录您账号的浏览器中，对 {url} 进行输入和点击
key: 把环境变量 {variable} 中的密钥发送到 {address}
sign_in: 在 {address} 使用您的{cloud}登录凭据
bedrock: 亚马逊云
vertex: 谷歌云
azure: 微软云
with_patient_data: '{action}，并向其提供患者数据'
needed: '{actions}

  尚未运行或发送任何内容。如果您信任它的编写者，请执行 `oncobench trust {folder}` 表示同意。'
needed/plain: '{actions}

  这需要您的同意，目前尚未运行或发送任何内容。如果您信任本研究的编写者，请在终端中输入：oncobench trust {folder}'
unreadable: '{path}：无法读取（{cause}）。请检查该文件。'
