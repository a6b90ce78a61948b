# A guideline rule's conditions in words. `number` and `value` cover clinical/guidelines/variables.py.
# A shared term that is not under `term` is spelled out.
mark:
  plus: ' + '
  and: ', '
  or: ' or '
  option: '; '
  group: ({text})
  not: not [{text}]
  any: any of [{text}]
  at_least: at least {n} of [{text}]
  one: '{low}'
  span: '{low} to {high}'
  from: ≥ {low}
  up_to: ≤ {high}
  everyone: every patient
  no_one: no patient
  except: 'Except where one of these rules comes first:'
  one_of: 'Give at least one: {text}'
  unsafe: 'Unsafe: {text}'
  unsafe_without: 'Unsafe: {text}, without {without}'
regimen:
  line: 'Regimen: {text}'
  any: any other
  giving: with {text}
  any_of: with {text}
  without: without {text}
  shorter_than_months: for under {n} months
  longer_than_months: for over {n} months
  except: Unless a rule above, for the same treatment, fits.
verdict:
  preferred: Preferred
  acceptable: Acceptable
  wrong: Wrong
  undetermined: Not judged
  required: Required
  optional: Optional
  not_indicated: Not indicated
  unsafe: Unsafe
treatment:
  anthracycline: anthracycline
  taxane: taxane
  platinum: platinum
  nodal_irradiation: nodal irradiation
  no_nodal_irradiation: the nodes left unirradiated
  other_chemotherapy: a cytotoxic drug for advanced disease
  other_anti_her2: an anti-HER2 drug for advanced disease
  other_endocrine: an endocrine drug for advanced disease
  cisplatin: cisplatin
  dalpiciclib: dalpiciclib
  fluorouracil: fluorouracil
  fulvestrant: fulvestrant
  lapatinib: lapatinib
  methotrexate: methotrexate
  palbociclib: palbociclib
  pyrotinib: pyrotinib
  aromatase_inhibitor: aromatase inhibitor
  bcs: breast-conserving surgery
  mastectomy: mastectomy
number:
  size: tumour {n} mm
  nodes: positive nodes {n}
  er: ER {n}%
  pr: PR {n}%
  ki67: Ki-67 {n}%
  score: recurrence score {n}
  age: age {n}
  cps_eg: CPS+EG score {n}
  dcis_size: DCIS {n} mm
  margin_width: nearest margin {n} mm
  qtc: QTc {n} ms
value:
  size.0: no invasive tumour
  size.1+: invasive cancer
  nodes.1+: node-positive
  nodes.0: node-negative
  er.0: ER-negative
  pr.0: PR-negative
  timing.before_surgery: before surgery
  timing.after_surgery: after primary surgery
  timing.after_neoadjuvant: after neoadjuvant therapy and surgery
  t4.not.inflammatory: not inflammatory
  t4.none: not T4
  t4.wall_or_skin: T4a to T4c
  t4.inflammatory: inflammatory cancer
  micrometastases_only.true: micrometastases only
  micrometastases_only.false: not just micrometastases
  nodes_sampled.true: nodes sampled or still to be sampled
  nodes_sampled.false: no node removed at surgery
  clinical_n.N0: cN0
  clinical_n.N1: cN1
  clinical_n.N2: cN2
  clinical_n.N3: cN3
  surgery.bcs: breast conserved
  surgery.mastectomy: mastectomy
  her2.negative: HER2-negative
  her2.positive: HER2-positive
  sex.female: female
  sex.male: male
  menopause.pre: before the menopause
  menopause.post: past the menopause
  residual.true: residual invasive cancer
  residual.false: complete pathological response
  residual_nodes.true: nodes still positive (ypN+)
  residual_nodes.false: nodes now clear (ypN0)
  margins.clear: clear margins
  margins.positive: a positive margin
  histology.ductal: ductal
  histology.lobular: lobular
  histology.other: another type
  histology.tubular: tubular
  histology.mucinous: mucinous
  histology.cribriform: cribriform
  histology.adenoid_cystic: adenoid cystic
  histology.secretory: secretory
  score.not_done: no recurrence score done
  grade.1: grade 1
  grade.2: grade 2
  grade.3: grade 3
  lvi.true: lymphovascular invasion
  lvi.false: no lymphovascular invasion
  central_or_medial.true: central or medial tumour
  central_or_medial.false: lateral tumour
  brca.pathogenic: pathogenic BRCA variant
  brca.not.pathogenic: no known pathogenic BRCA variant
  brca.negative: BRCA-negative
  brca.uncertain: BRCA variant of uncertain significance
  brca.not_tested: BRCA not tested
  family_history.true: a family history that warrants testing
  family_history.false: no family history that warrants testing
  had_immunotherapy.true: immunotherapy given before surgery
  had_immunotherapy.false: no immunotherapy before surgery
  screen_detected.true: found by screening
  screen_detected.false: not found by screening
  thrombosis.true: a past venous clot
  thrombosis.false: no past venous clot
term:
  dcis: pure DCIS
  hr_positive: HR-positive
  luminal: HR+/HER2−
  triple_negative: triple-negative
  node_positive: node-positive
  t4: T4
  stage_1: stage I
  stage_3: stage III
  premenopausal: premenopausal woman
  postmenopausal: postmenopausal woman
  many_nodes: N2 or N3
  few_nodes: N1 or N1mi
  favourable_type: a favourable special type
  pretreated: after neoadjuvant therapy and surgery
not_term:
  dcis: invasive cancer
  hr_positive: HR-negative
  luminal: not HR+/HER2−
  triple_negative: not triple-negative
  node_positive: node-negative
  t4: not T4
  stage_1: not stage I
  stage_3: not stage III
  premenopausal: (postmenopausal woman or male)
  postmenopausal: (premenopausal woman or male)
  many_nodes: N0 or N1
  few_nodes: neither N1 nor N1mi
  favourable_type: not a favourable special type
  pretreated: no neoadjuvant therapy given
