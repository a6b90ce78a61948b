offline_reader:
  rules: 回答由词语规则离线读取。内置读取模型出错更少，但速度较慢，首次使用需下载 575 MB。
  embedded: 回答由内置读取模型离线读取。首次使用需下载 575 MB，下载期间页面会显示进度。
  use_rules: 改用词语规则
  use_embedded: 改用内置读取模型
