own:
  lead: 粘贴病理报告或出院小结，再核对从中读出的各项指标；也可以直接填写。
  reopened: 更正指标后，参考答案会重新起草。您对参考答案和提示词的修改会保留。
  report: 病理报告或出院小结（只在本机读取）
  identifiers: 已标出 {n} 处身份信息。
  clean: 删除标出的内容
  no_identifiers: 未发现身份信息。自动检查可能有遗漏，请再通读一遍。
  found: 已读出 {n} 项指标，请对照各项下方的原文核对。
  quote: “{words}”
  doubtful: 原文在这一项上不明确
  taken_as: 理解为：{words}
  not_done: 未做
  typing: 可按平时的写法填写，如 2.3cm、45岁、1/3、20-30、<1。
  more: 更多指标
  told: 提供给模型的病历
  record_is_hers: 病历是您粘贴或修改过的。在此更正的指标会补写在病历末尾。
  redraft: 保存指标
  reopen: 更正指标
  editor_lead: 参考答案就是正确回答应有的内容。收集回答前请逐项核对。
  keys_note: 点开条目即可修改满分标准。离线规则、评审模型和医生都按这同一个标准评分。
  own_words: 自己填写……
  your_words: 正确回答应有的内容
  needs_judge: 离线规则读不懂自填的文字，此后本病例须由评审模型或医生评分。
  unruled: 部分参考答案是自填的文字，离线规则读不懂。本病例的回答须由评审模型或医生评分。
  remove_point: 删除这个要点
  remove_item: 删除这个条目
  add_item: 添加条目
  ask_it: 请确认下方的提示词问到了这一点。
  will_ask: 新的治疗决策会自动加入提示词的编号列表；其他内容请确认提示词已问到。
  keep: 只改了措辞，保留回答
  set_aside: 继续，并搁置这些结果
  removed: 已移除
  removed_note: 回答仍保留，但不参与排名
  put_back: 恢复
  undo: 撤销上一次修改
  unsafe: 不安全的做法
told:
  facts: 按以上指标写成的病历
  report: 粘贴的原文，加上我补充或更正的指标
  as_it_is: 保持现有病历
fact:
  frail: 衰弱
  ecog: ECOG 评分
  lvef_percent: 左室射血分数（%）
  heart_failure: 心力衰竭
  refused_breast_surgery: 拒绝手术
  refused_radiotherapy: 拒绝放疗
  refused_chemotherapy: 拒绝化疗
  refused_endocrine: 拒绝内分泌治疗
  refused_ovarian_suppression: 拒绝卵巢功能抑制
  refused_cdk46_inhibitor: 拒绝 CDK4/6 抑制剂
  refused_anti_her2: 拒绝抗 HER2 治疗
  refused_immunotherapy: 拒绝免疫治疗
  refused_parp_inhibitor: 拒绝 PARP 抑制剂
