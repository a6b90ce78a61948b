column:
  answer: 回答 | 回复 | 答案 | 输出 | 模型回答 | 回答内容
  case: 病例 | 病例编号 | 患者
  prompt: 提示词 | 问题
  language: 语言
  model: 模型 | 模型名称
  run: 轮次 | 次数 | 第几次
  time: 时间 | 日期
  version: 版本 | 模型版本
  web_search: 联网搜索 | 联网
  first_reply: 第一次回复
  thinking: 思考过程 | 思考
  stop_reason: 结束原因
language:
  en: 英文 | 英语
  zh: 中文 | 汉语
web_search:
  searched: 是 | 开
  not_searched: 否 | 关
