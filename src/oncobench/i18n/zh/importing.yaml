importing:
  title: 批量导入回答
  lead: 每次新开一段对话，把提示词原样作为第一条消息发送。然后在 ChatGPT、Claude 或 DeepSeek 的设置中导出数据，在这里选择下载的文件。只保存对本研究提示词的回答。
  files: 文件
  kinds: 导出文件（zip 或 JSON，最大 2 GB）、含“病例”和“回答”两列的表格，或各含一份回答的 Word、PDF、HTML、文本文件。
  more: 指定所问的病例（用于单份回答的文件）
  by_prompt: 以导出文件或表格为准
  regenerated: 每次重新生成的回答都算作一次
  send: 导入
  result: 导入结果
  model: 回答来自哪个模型
  question: 所问内容
  language: 所用语言
