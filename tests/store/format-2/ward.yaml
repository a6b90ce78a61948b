name: Ward
id: id
years:
- 2010
- 2012
decisions:
- chemotherapy
- endocrine
- anti_her2
- radiotherapy
facts:
  surgery:
    column: surgery
    known: surgery
  margins:
    column: margins
    known: surgery
  invasive_mm:
    column: invasive_mm
    known: surgery
    unit: mm
  nodes_positive:
    column: nodes_positive
    known: surgery
  recurrence_score:
    column: recurrence_score
    known: surgery
  age:
    column: age
    known: diagnosis
  menopause:
    column: menopause
    known: diagnosis
  grade:
    column: grade
    known: diagnosis
  er_percent:
    column: er_percent
    known: diagnosis
  pr_percent:
    column: pr_percent
    known: diagnosis
  her2_ihc:
    column: her2_ihc
    known: diagnosis
  clinical_mm:
    column: clinical_mm
    known: diagnosis
    unit: mm
  clinical_n:
    column: clinical_n
    known: diagnosis
  metastatic:
    column: metastatic
    codes: &id001
      y: true
      n: false
    known: diagnosis
care:
  chemotherapy:
    after_surgery:
      column: chemotherapy
      codes: *id001
    before_surgery:
      column: chemo_first
      codes: *id001
  endocrine:
    ever: &id002
      column: endocrine
      codes: *id001
    after_surgery: *id002
  anti_her2:
    ever: &id003
      column: anti_her2
      codes: *id001
    after_surgery: *id003
  radiotherapy:
    ever: &id004
      column: radiotherapy
      codes: *id001
    after_surgery: *id004
context:
  insurance:
    column: insurance
    known: diagnosis
    section: social
  refusal:
    column: refusal
    known: later
    section: preferences
notes:
- column: report
  title: Pathology report
  section: pathology
  known: surgery
- column: letter
  title: Clinic letter
  section: history
  known: later
