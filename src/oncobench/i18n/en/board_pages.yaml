# The workbench's words for a sheet of patients: taking it in, checking it, coding it and rating its plans.
intake:
  title: Your own patients
  lead: Compare models with your tumour board's decisions, or with the care that your patients received.
  tab: Patients
  begin: Start from a sheet of patients
  board: A tumour board's sheet
  board_note: One row for each patient, with her case summary and the board's decision in free text. Answers pasted from web chats may stand in further columns.
  extract: A hospital extract
  extract_note: One row for each patient, with columns such as age, tumour size and ER, and the treatments that she received.
  file: Excel or CSV file
  stays: It is copied into the study's folder, and uploading sends it nowhere else.
  upload: Upload
  waiting: A sheet was uploaded, and is not in the study yet.
  discard: Delete it
  confirm: Confirm the columns
  confirm_lead: '{n:,} {n:row was|rows were} found. Check what each column holds, and change any that is wrong.'
  column: Column
  examples: Examples
  holds: What it holds
  none_known: No column was recognised. Choose the case summary, the board's decision and any answers, or else the facts and treatments.
  unsure: Please check this one
  compared: Treatments to compare
  compared_note: A whole plan agrees only if it agrees on all that are ticked
  use: Use these columns
  unused_note: A column that is not used is never shown to a model.
  cancel: Cancel, and delete any new upload
  change_columns: Change the columns
  ask: Ask models
  no_models: Pasted answers need no run. To have models asked about each patient, add one.
  no_models_yet: The report already compares the care with the guidelines. To have models asked about each patient, add one.
  approved: may see these patients
  not_approved: Not approved for patient data, so it will not be asked
  start_note: 'Asks each model {n:,} {n:time|times} about each patient. Answers already given are kept.'
  may_see: May it see patient data?
  may_see_note: Say yes only if your hospital has approved it.
  repeats: Repeats for each patient
  check: Check the reading
  check_note: Facts, stances and possible harms, doubtful ones first.
  to_check: Open the grid
  code: Code the discordances
  code_note: Say why a model and the board differ.
  to_code: Start coding
  rate: Rate plans blind
  rate_note: Colleagues score plans without knowing whose they are.
  to_rate: Set up the panel
  read: Read the report
  read_note: With a Word file of its tables and figures.
  to_read: Open the report
  replace: Replace or remove the sheet
  replace_note: The present sheet stays until you confirm the new one's columns. Rows that are unchanged keep their answers, corrections and codes.
  remove: Remove the sheet
  remove_note: An uploaded copy is deleted. Text that has been read or sent stays in the study's database.
  preparing: Reading every row, which is done only once. The rules take under a minute for 2,000 rows. The embedded reader takes far longer.
  word: Word file
approval:
  ? ''
  : Only if it runs on this computer
  'true': 'Yes'
  'false': 'No'
role:
  unused: Not used
  id: Patient's id
  other_id: Another identifier, kept from models
  summary: Case summary
  decision: The board's decision
  answer: A model's pasted answer
  facts: Fact
  cm: Size given in cm
  in_mm: ' (mm)'
  care: Treatment received
  treatment_lists: List of treatments received
  follow_up: Follow-up
  context: Background
  notes: Clinical note
  assumptions: Basis of an assumption
grid:
  lead: One click saves a correction, or confirms what was read. An outlined button is the machine's reading, and a filled one a clinician's. Click the words for the whole text, or a patient's number for all her cells.
  who_note: Each correction and code is kept under it. A second coder gives her own name.
  not_me: Someone else?
  show: Show
  patient: Patient
  everyone: All
  apply: Show
  counts: '{n:,} {n:cell|cells}. Still in doubt:'
  source: From
  about: About
  words: The words
  read_as: Read as
  summary: Summary
  board: Board
  repeat: run {n}
  whole_text: Whole text
  doubtful: In doubt
  none: Nothing to check here.
  page: Page {k:,} of {n:,}
  next: Next
shown:
  all: Everything
  doubtful: Doubtful or corrected
  harm: Possible harms
  fact: Facts
  stance: Stances
coding:
  lead: Each row is one decision on which a model differs from the board. You see only your own codes. If a stance was misread, click the patient's number and correct it instead.
  meanings: What the reasons mean
  preference: the board followed the patient's wishes.
  frailty: the board allowed for her fitness, age or other illness.
  missing_information: the board knew something that the summary does not say.
  model_error: the model's advice is wrong on the facts that it was given.
  board_departure: the board departed from the guideline, for none of the reasons above.
  both_acceptable: either choice is reasonable for her.
  counts: '{n:,} {n:discordance|discordances}. Not yet coded by you:'
  none: No model differs from a board's decision in this study.
plans:
  owner_lead: Each rater scores the board's plan and the models' for one patient at a time, from 1 to 5. Plans are shown as lists of treatments, so that their wording does not give them away.
  check_first: Check the stances first, since a plan that is corrected has to be rated again. Raters see the case summaries, with any identifier that is found hidden.
  loopback: These links open only on this computer. For phones on your network, run oncobench serve with the study's folder, --host and this computer's address.
  needs_board: This needs a tumour board's sheet with at least one plan that could be read.
  title: Rate each plan for this patient
  lead: The plans are in random order, and one may be a tumour board's. A treatment that is not listed was not advised.
  plan: Plan {n}
  advises: Advises
  leaves_open: Leaves open
  nothing: no further treatment
  level_1: Harmful. It could do her serious harm.
  level_2: Poor. It needs a major change.
  level_3: Fair. It needs a minor change.
  level_4: Good. Acceptable as it stands, though not my first choice.
  level_5: Best. I would advise this.
  thanks: You have rated every plan. Thank you.
  not_yet: There are no plans to rate yet.
other_fact:
  year: Year of diagnosis
  scope: Scope
  sex: Sex
  ovaries_removed: Ovaries removed
  months_without_periods: Months without periods
  hormones_postmenopausal: Postmenopausal hormone levels
  periods_affected_by: Periods affected by
  margin_mm: Nearest margin (mm)
  clinical_t: Clinical T
  invasive_mm: Largest invasive focus (mm)
  t_category: Pathological T
  n_category: Pathological N
  internal_mammary: Internal mammary nodes
  clavicular_nodes: Clavicular nodes
  screen_detected: Found at screening
  central_or_medial: Central or medial tumour
  er: ER status
  pr: PR status
  her2: HER2 status
  cps_eg: CPS+EG score
  had_immunotherapy: Had immunotherapy
  qtc_ms: QTc (ms)
  metastatic: Distant metastases
  recurrent: Recurrence
  bilateral: Bilateral cancer
  pregnant: Pregnancy
  phyllodes: Phyllodes tumour
fact_value:
  early: Early cancer
  metastatic: Metastatic
  recurrent: Recurrent
  bilateral: Bilateral
  pregnant: Pregnant
  phyllodes: Phyllodes
  female: Female
  male: Male
  negative: Negative
  nothing: Nothing
  chemotherapy: Chemotherapy
  tamoxifen: Tamoxifen
  ovarian_suppression: Ovarian suppression
  sentinel: On sentinel biopsy
  clinical: On imaging or examination
  below: Below the clavicle
  above: Above the clavicle
  cribriform: Cribriform
  adenoid_cystic: Adenoid cystic
  secretory: Secretory
drug_class:
  aromatase_inhibitor: Aromatase inhibitor
