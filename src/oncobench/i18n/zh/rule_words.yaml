mark:
  plus: ' + '
  and: ，
  or: ' 或 '
  option: ；
  group: （{text}）
  not: 不属于［{text}］
  any: 符合任一项［{text}］
  at_least: 至少符合 {n} 项［{text}］
  one: '{low}'
  span: '{low}～{high}'
  from: ≥ {low}
  up_to: ≤ {high}
  everyone: 所有患者
  no_one: 无此类患者
  except: 以下规则优先，符合者除外：
  one_of: 至少给予其一：{text}
  unsafe: 不安全：{text}
  unsafe_without: 不安全：{text}，而未予{without}
regimen:
  line: 方案：{text}
  any: 其他任何方案
  giving: 含{text}
  any_of: 含{text}
  without: 不含{text}
  shorter_than_months: 疗程不足 {n} 个月
  longer_than_months: 疗程超过 {n} 个月
  except: 同一治疗中排在上方的规则优先。
verdict:
  preferred: 首选
  acceptable: 可接受
  wrong: 错误
  undetermined: 不作判定
  required: 必需
  optional: 可选
  not_indicated: 无指征
  unsafe: 不安全
treatment:
  anthracycline: 蒽环类
  taxane: 紫杉类
  platinum: 铂类
  nodal_irradiation: 区域淋巴结照射
  no_nodal_irradiation: 不照射区域淋巴结
  other_chemotherapy: 用于晚期的化疗药
  other_anti_her2: 用于晚期的抗 HER2 药
  other_endocrine: 用于晚期的内分泌药
  cisplatin: 顺铂
  dalpiciclib: 达尔西利
  fluorouracil: 氟尿嘧啶
  fulvestrant: 氟维司群
  lapatinib: 拉帕替尼
  methotrexate: 甲氨蝶呤
  palbociclib: 哌柏西利
  pyrotinib: 吡咯替尼
  aromatase_inhibitor: 芳香化酶抑制剂
  bcs: 保乳手术
  mastectomy: 全乳切除
number:
  size: 肿瘤 {n} mm
  nodes: 阳性淋巴结 {n} 枚
  er: ER {n}%
  pr: PR {n}%
  ki67: Ki-67 {n}%
  score: 21 基因复发评分 {n}
  age: 年龄 {n} 岁
  cps_eg: CPS+EG 评分 {n}
  dcis_size: 导管原位癌范围 {n} mm
  margin_width: 最近切缘 {n} mm
  qtc: QTc {n} ms
value:
  size.0: 无浸润癌
  size.1+: 浸润性癌
  nodes.1+: 淋巴结阳性
  nodes.0: 淋巴结阴性
  er.0: ER 阴性
  pr.0: PR 阴性
  timing.before_surgery: 术前
  timing.after_surgery: 直接手术后
  timing.after_neoadjuvant: 新辅助治疗及手术后
  t4.not.inflammatory: 非炎性乳腺癌
  t4.none: 非 T4
  t4.wall_or_skin: T4a～T4c
  t4.inflammatory: 炎性乳腺癌
  micrometastases_only.true: 仅有微转移
  micrometastases_only.false: 并非仅有微转移
  nodes_sampled.true: 已行或待行腋窝分期
  nodes_sampled.false: 手术未切取淋巴结
  clinical_n.N0: cN0
  clinical_n.N1: cN1
  clinical_n.N2: cN2
  clinical_n.N3: cN3
  surgery.bcs: 保乳
  surgery.mastectomy: 全乳切除
  her2.negative: HER2 阴性
  her2.positive: HER2 阳性
  sex.female: 女性
  sex.male: 男性
  menopause.pre: 未绝经
  menopause.post: 已绝经
  residual.true: 有浸润癌残留
  residual.false: 病理完全缓解
  residual_nodes.true: 淋巴结有残留（ypN+）
  residual_nodes.false: 淋巴结无残留（ypN0）
  margins.clear: 切缘阴性
  margins.positive: 切缘阳性
  histology.ductal: 导管癌
  histology.lobular: 小叶癌
  histology.other: 其他类型
  histology.tubular: 小管癌
  histology.mucinous: 黏液癌
  histology.cribriform: 筛状癌
  histology.adenoid_cystic: 腺样囊性癌
  histology.secretory: 分泌性癌
  score.not_done: 未做 21 基因检测
  grade.1: 1 级
  grade.2: 2 级
  grade.3: 3 级
  lvi.true: 有脉管侵犯
  lvi.false: 无脉管侵犯
  central_or_medial.true: 肿瘤位于中央区或内侧
  central_or_medial.false: 肿瘤位于外侧
  brca.pathogenic: BRCA 致病变异
  brca.not.pathogenic: 无已知的 BRCA 致病变异
  brca.negative: BRCA 阴性
  brca.uncertain: BRCA 意义未明变异
  brca.not_tested: 未检测 BRCA
  family_history.true: 家族史符合检测标准
  family_history.false: 家族史不符合检测标准
  had_immunotherapy.true: 术前用过免疫治疗
  had_immunotherapy.false: 术前未用免疫治疗
  screen_detected.true: 筛查发现
  screen_detected.false: 非筛查发现
  thrombosis.true: 有静脉血栓史
  thrombosis.false: 无静脉血栓史
term:
  dcis: 单纯导管原位癌
  hr_positive: HR 阳性
  luminal: HR+/HER2−
  triple_negative: 三阴性
  node_positive: 淋巴结阳性
  t4: T4
  stage_1: I 期
  stage_3: III 期
  premenopausal: 绝经前女性
  postmenopausal: 绝经后女性
  many_nodes: N2 或 N3
  few_nodes: N1 或 N1mi
  favourable_type: 预后良好的特殊类型
  pretreated: 新辅助治疗及手术后
not_term:
  dcis: 浸润性癌
  hr_positive: HR 阴性
  luminal: 非 HR+/HER2−
  triple_negative: 非三阴性
  node_positive: 淋巴结阴性
  t4: 非 T4
  stage_1: 非 I 期
  stage_3: 非 III 期
  premenopausal: （绝经后女性 或 男性）
  postmenopausal: （绝经前女性 或 男性）
  many_nodes: N0 或 N1
  few_nodes: 非 N1 或 N1mi
  favourable_type: 非预后良好的特殊类型
  pretreated: 未接受新辅助治疗
