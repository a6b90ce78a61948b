# The form for a case: each fact with its choices, or none where it is typed.
patient:
  age:
  menopause: [pre, post]
  thrombosis: &yes_or_no ["true", "false"]
  family_history: *yes_or_no
  sex: [female, male]
course:
  timing: [before_surgery, after_surgery, after_neoadjuvant]
  surgery: [bcs, mastectomy]
  clinical_mm:
  clinical_n: &n [N0, N1mi, N1, N2, N3]
pathology:
  invasive_mm:
  dcis_mm:
  histology: [ductal, lobular, tubular, mucinous, cribriform, adenoid_cystic, secretory, other]
  grade: ["1", "2", "3"]
  nodes_positive:
  nodes_examined:
  largest_deposit_mm:
  margins: [clear, positive]
  t_category: &t [T0, Tis, T1mi, T1a, T1b, T1c, T1, T2, T3, T4, T4a, T4b, T4c, T4d]
  n_category: *n
  lvi: *yes_or_no
  complete_response: *yes_or_no
markers:
  er: &status [positive, negative]
  er_percent:
  pr: *status
  pr_percent:
  her2: *status
  her2_ihc: ["0", "1", "2", "3"]
  her2_ish_ratio:
  her2_ish_copies:
  ki67_percent:
  recurrence_score:
  brca: [pathogenic, negative, uncertain, not_tested]
more:
  ovaries_removed: *yes_or_no
  months_without_periods:
  hormones_postmenopausal: *yes_or_no
  periods_affected_by: [nothing, chemotherapy, tamoxifen, ovarian_suppression]
  clinical_t: *t
  screen_detected: *yes_or_no
  central_or_medial: *yes_or_no
  margin_mm:
  internal_mammary: [sentinel, clinical]
  clavicular_nodes: [below, above]
  had_immunotherapy: *yes_or_no
  cps_eg:
  frail: *yes_or_no
  ecog: ["0", "1", "2", "3", "4"]
  lvef_percent:
  heart_failure: *yes_or_no
  qtc_ms:
  refused_breast_surgery: *yes_or_no
  refused_radiotherapy: *yes_or_no
  refused_chemotherapy: *yes_or_no
  refused_endocrine: *yes_or_no
  refused_ovarian_suppression: *yes_or_no
  refused_cdk46_inhibitor: *yes_or_no
  refused_anti_her2: *yes_or_no
  refused_immunotherapy: *yes_or_no
  refused_parp_inhibitor: *yes_or_no
  metastatic: *yes_or_no
  recurrent: *yes_or_no
  bilateral: *yes_or_no
  pregnant: *yes_or_no
  phyllodes: *yes_or_no
