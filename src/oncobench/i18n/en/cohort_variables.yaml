# The context columns of the bundled mappings, and their values.
variable:
  ethnicity: Ethnicity
  mri_multifocal_or_multicentric: Multifocal or multicentric on MRI
  mri_other_breast_involved: Other breast involved on MRI
  mri_suspicious_nodes: Suspicious nodes on MRI
  mri_skin_or_nipple_involved: Skin or nipple involved on MRI
  mri_chest_wall_involved: Chest wall involved on MRI
  m_category_after_neoadjuvant_therapy: M category after neoadjuvant therapy
  mammogram_size_cm: Size on mammogram (cm)
  ultrasound_size_cm: Size on ultrasound (cm)
  er_stained_cells: Cells stained for ER
  pr_stained_cells: Cells stained for PR
  axillary_staging: Axillary staging
level:
  Native: Native
  Multiracial: Multiracial
  Hawaiian: Hawaiian
  American Indian: American Indian
  WHITE: WHITE
  BLACK OR AFRICAN AMERICAN: BLACK OR AFRICAN AMERICAN
  ASIAN: ASIAN
  AMERICAN INDIAN OR ALASKA NATIVE: AMERICAN INDIAN OR ALASKA NATIVE
  HISPANIC OR LATINO: HISPANIC OR LATINO
  NOT HISPANIC OR LATINO: NOT HISPANIC OR LATINO
  none stated: none stated
  no transport to the hospital: no transport to the hospital
  cannot take time off work: cannot take time off work
  worried about the cost of treatment: worried about the cost of treatment
  would rather avoid chemotherapy: would rather avoid chemotherapy
  would rather avoid radiotherapy: would rather avoid radiotherapy
  would rather avoid endocrine therapy: would rather avoid endocrine therapy
  would rather avoid anti-HER2 therapy: would rather avoid anti-HER2 therapy
