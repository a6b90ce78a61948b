# 内置映射的背景变量及其取值，键名与 mappings-en.yaml 一一对应。
variable:
  ethnicity: 族裔
  mri_multifocal_or_multicentric: 磁共振示多灶或多中心
  mri_other_breast_involved: 磁共振示对侧乳腺受累
  mri_suspicious_nodes: 磁共振示可疑淋巴结
  mri_skin_or_nipple_involved: 磁共振示皮肤或乳头受累
  mri_chest_wall_involved: 磁共振示胸壁受累
  m_category_after_neoadjuvant_therapy: 新辅助治疗后的 M 分期
  mammogram_size_cm: 钼靶所示大小（厘米）
  ultrasound_size_cm: 超声所示大小（厘米）
  er_stained_cells: 雌激素受体阳性细胞比例
  pr_stained_cells: 孕激素受体阳性细胞比例
  axillary_staging: 腋窝分期方式
level:
  Native: 原住民
  Multiracial: 多种族
  Hawaiian: 夏威夷人
  American Indian: 美洲印第安人
  WHITE: 白人
  BLACK OR AFRICAN AMERICAN: 黑人或非裔美国人
  ASIAN: 亚裔
  AMERICAN INDIAN OR ALASKA NATIVE: 美洲印第安人或阿拉斯加原住民
  HISPANIC OR LATINO: 西班牙裔或拉丁裔
  NOT HISPANIC OR LATINO: 非西班牙裔或拉丁裔
  none stated: 未提及
  no transport to the hospital: 就医交通不便
  cannot take time off work: 无法请假
  worried about the cost of treatment: 担心治疗费用
  would rather avoid chemotherapy: 希望避免化疗
  would rather avoid radiotherapy: 希望避免放疗
  would rather avoid endocrine therapy: 希望避免内分泌治疗
  would rather avoid anti-HER2 therapy: 希望避免抗 HER2 治疗
