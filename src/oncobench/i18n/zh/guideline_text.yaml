line:
  out_of_scope: 超出适用范围：{why}。本表仅适用于非妊娠期、初发、单侧且无远处转移的乳腺癌。
  stage: "分期  {stages}（{tnm}）"
  subtype: "分型  {subtypes}"
  in_situ: 无（原位癌）
  er_low: ，ER 低表达
  differ: （各指南意见不一）
  depends: "{verdicts}，取决于：{facts}。"
  no_table: 该指南没有这一项的决策表。
  regimens: "{name}：方案"
  all_regimens: "{name}：方案（以最先符合的一条为准）"
  regimen: "{regimen}。{why}"
  at_least_one_of: 至少给予其中一项
  unsafe: 对她不安全
  assumed: 资料未说明，按以下假设处理
  disclaimer: 仅用于评估模型，切勿用于患者诊疗。这些决策表尚未经临床医生审核。
  comma: ，
  semicolon: ；
verdict: {required: 必需, optional: 可选, not_indicated: 无指征, undetermined: 无法判定,
  preferred: 首选, acceptable: 可接受, wrong: 错误}
basis: {checked: "", second_hand: 转引, recalled: 凭记忆写成，未经核对}
scope: {metastatic: 远处转移, recurrent: 复发, bilateral: 双侧, pregnant: 妊娠期, phyllodes: 叶状肿瘤, occult_primary: 隐匿性乳腺癌}
fact:
  t_category or clinical_t: t_category 或 clinical_t
  invasive_mm or clinical_mm: invasive_mm 或 clinical_mm
  her2_ihc, and ISH if it is 2+: her2_ihc（若为 2+ 还需 ISH）
