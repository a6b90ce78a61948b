# What `oncobench guideline` prints. A fact keeps the name that it has in the file of facts.
line:
  out_of_scope: "Out of scope: {why}. The tables cover a first, one-sided, non-metastatic cancer outside pregnancy."
  stage: "Stage    {stages} ({tnm})"
  subtype: "Subtype  {subtypes}"
  in_situ: "none: in situ"
  er_low: ", ER-low"
  differ: "  (the guidelines differ)"
  depends: "{verdicts}, depending on: {facts}."
  no_table: The guideline has no table for it.
  regimens: "{name}: regimens"
  all_regimens: "{name}: regimens; the first that fits decides"
  regimen: "{regimen}. {why}"
  at_least_one_of: Give at least one
  unsafe: Unsafe for her
  assumed: Assumed, since the facts do not say
  disclaimer: For evaluating models, never for a patient's care. No clinician has reviewed these tables.
  comma: ", "
  semicolon: "; "
verdict: {required: required, optional: optional, not_indicated: not indicated, undetermined: undetermined,
  preferred: preferred, acceptable: acceptable, wrong: wrong}
basis: {checked: "", second_hand: second-hand, recalled: "recalled, not checked"}
scope: {metastatic: metastatic, recurrent: recurrent, bilateral: bilateral, pregnant: pregnant, phyllodes: phyllodes, occult_primary: occult primary}
fact:
  t_category or clinical_t: t_category or clinical_t
  invasive_mm or clinical_mm: invasive_mm or clinical_mm
  her2_ihc, and ISH if it is 2+: her2_ihc, and ISH if it is 2+
