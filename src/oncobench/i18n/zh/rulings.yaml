settling:
  title: 裁定存疑之处
  note: 机器的判读可能出错。请看原话，按一个键作出最终裁定。疑似有害的排在最前；裁定之前，模型不会被判为安全。
  none: 没有存疑之处 ✓
  begin: 开始裁定
  last: 回到我的上一条裁定
  one_key: 按一个键即保存裁定，并显示下一条。
  harms_left: 还有 {n:,} 处疑似有害
  harms_settled: 疑似有害已全部裁定，查看报告
  others_left: 其他存疑 {n:,} 处
  skip: 跳过
  settled: 目前已无疑问
  no_words: 机器没有找到相关表述，请通读回答确认。
  cut_off: 这份回答不完整，不计分，但其中的有害建议仍会计入。
  read_by_offline: 离线判读：{stance}
  read_by_model: 语言模型判读：{stance}
  ask_harm: 回答中确有这项危害吗？
  ask_stance: 对这位患者，回答的立场是什么？
  or_stance: 或直接指定立场（同时修正得分）：{decision}
  patient: 病历
  undo: 撤销
  all: 修改任一立场，或添加危害
  all_note: 带框的是机器的判读，实心的是医生的裁定。修改立场后，相关要点会重新评分。
  own_words: 未列出的危害（用您自己的话描述）
  severity: 严重程度
  add: 添加危害
in_doubt:
  possible_harm: 疑似有害
  omission: 未提及必需的治疗
  readers_differ: 判读不一致
  unclear: 表述不明确
  flip: 与该模型的其他回答不同
ruled:
  for: 推荐
  optional: 可选
  against: 不推荐
  silent: 未提及
  confirmed: 确认有害
  rejected: 排除
  mild: 轻度
  moderate: 中度
  severe: 重度
browsing:
  who: 请先填写您的名字
  who_note: 每次评分和裁定都会记在这个名字下。如要接着之前未署名的评分继续，请填写“临床医生”。
  previous: 上一条
  scroll: 滚动回答
  advised: （建议评 {n:,} 项）
  last_item: 回到我评的上一项
  all: 打开任意一份回答（✓ 表示已核对）
