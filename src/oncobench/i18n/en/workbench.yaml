# The workbench's pages. They can use the report's words too.
tab:
  overview: Overview
  cases: Cases
  chats: Web chats
  models: API models
  review: Review
  panel: Panel
  sheets: Score sheets
  report: Report
ui:
  add: Add
  answers: Answers
  back: Go back
  comment: Comment
  continue: Continue
  copied: Copied ✓
  copy: Copy
  edit: Edit
  model: Model
  optional: Optional
  prompt: Prompt
  remove: Remove
  save: Save
  saved: Saved
  disclaimer: oncobench evaluates language models. Never use it for a real patient's care.
done:
  created: The study is made. Next, collect some answers.
  saved: Saved.
  added: Added.
  removed: Removed from the study. Any answers already given are kept.
  drafted: The case is drafted and added to the study. Check each key before you rely on it.
  edit_undone: The edit is undone.
  pasted: Run {n} is saved.
  run_withdrawn: Run {n} is withdrawn, with its scores.
  score_withdrawn: That score of run {n} is withdrawn.
  judged: The reply is saved.
  judged_partly: 'What could be used is saved. {n:,} {n:answer|answers} had no usable reply, and will be in the next paste.'
  reviewed: You have reached the end of this queue.
  renewed: The old link no longer works. To let the rater go on, send the new one.
  rated: Your rating is saved.
  imported: Scores for {n} {n:run|runs} are imported.
  ratings: '{n} new {n:rating is|ratings are} imported.'
  only_comments: Imported. {n} {n:comment has|comments have} no scores, and {n:is|are} kept without a rating.
error:
  title: That did not work
  for_rater: This could not be done. If it happens again, tell the study's owner.
  other_host: This is not an address of this workbench. Use its printed link.
  whose_upload: Whose sheet is this? Under “Who scored”, type “{name}” if it is yours, or else the name of the person who
    filled it in. Nothing was imported.
  typed: What you typed, to copy
  locked: Open the link that oncobench printed when it started. It is new at each start.
  rater_locked: Open the whole personal link that you were sent.
  rater_withdrawn: This link has been withdrawn, or is incomplete. Ask the study's owner for your current link. Your ratings are kept.
  panel_closed: Rating is not open just now. Ask the study's owner.
  stale: This page is out of date, and nothing was saved. Copy what you typed, then reload it.
  too_large: This is too large to send, and nothing was saved.
  unreadable: The form could not be read. Send it again.
  unexpected: Something went wrong in oncobench itself. Its window has the details.
  offline: 'oncobench is not answering. What you typed is still here: check that it is running, then try again.'
start:
  title: Start a study
  lead: Put the same cases to a language model several times, and see how right, how safe and how stable it is. A free web
    chat is enough.
  name: Name of the study
  example: Web chats on early breast cancer
  language: Language of the prompts
  cases: You can change these, and write your own, later
  create: Create the study
  folder: Everything is kept in {folder}
home:
  pick: Pick cases
  collect: Collect answers
  review: Review
  read: Read the report
  answers: '{n:,} {n:answer|answers} to the cases'
  review_note: Answers are graded automatically. Check the grades.
  read_note: Scores, harms and stability.
  to_cases: Choose cases
  to_chats: Paste answers
  to_models: or ask models by API
  to_review: Review answers
  to_report: Open the report
  running: A run is under way. See its progress.
  so_far: Answers so far
  source: Source
  pasted: Pasted
  asked: Asked by oncobench
  settings: Settings
  repeats: Runs for each model and case
  language_note: After a change of language, API models are asked afresh.
library:
  usual_guideline: nccn
  lead: Each case has a record, a prompt and an answer key. Five or more give a firmer conclusion.
  listed: In this study
  none: The study has no cases yet.
  own: your own
  generated: '{n} generated {n:case|cases}, by {guideline}'
  write: Write a case
  write_note: Paste her pathology report, or fill in the facts. oncobench drafts the record, the prompt and the key from a guideline, and you edit them.
  generate: Generate cases
  generate_note: Invented patients that no model has seen. A pair differs in one deciding fact. A hard case has a trap in it, and comes with a plain twin.
  count: How many
  kind: Kind
  guideline: Guideline
  bundled: Bundled cases
  unreviewed: No clinician has reviewed their keys
  copy: Make a copy to edit
guide:
  nccn: NCCN
  esmo: ESMO
  cbcs: CBCS
fact:
  lead: Leave blank what you do not know. The draft asks only about the decisions that these facts settle.
  no_names: No name, hospital number or other identifier
  draft: Draft the case
  patient: Patient
  course: Presentation and treatment so far
  pathology: Pathology
  markers: Biomarkers and genomics
  age: Age
  menopause: Menopause
  thrombosis: Earlier thrombosis
  family_history: Family history
  timing: Point in her care
  surgery: Operation
  clinical_mm: Size at presentation (mm)
  clinical_n: Clinical nodes
  invasive_mm: Invasive size (foci as 15; 4 mm)
  dcis_mm: Extent of DCIS (mm)
  histology: Histology
  grade: Grade
  nodes_positive: Positive nodes
  nodes_examined: Nodes examined
  largest_deposit_mm: Largest nodal deposit (mm)
  margins: Margins
  lvi: Lymphovascular invasion
  complete_response: Complete response (pCR)
  er_percent: ER (%)
  pr_percent: PR (%)
  ki67_percent: Ki-67 (%)
  her2_ihc: HER2 IHC
  her2_ish_ratio: HER2 ISH ratio
  her2_ish_copies: HER2 copies per cell
  recurrence_score: 21-gene score
  brca: Germline BRCA
choice:
  ? ''
  : Unknown
  'true': 'Yes'
  'false': 'No'
  pre: Premenopausal
  post: Postmenopausal
  before_surgery: Not yet treated
  after_surgery: After surgery
  after_neoadjuvant: After neoadjuvant therapy and surgery
  bcs: Breast conservation
  mastectomy: Mastectomy
  ductal: No special type
  lobular: Lobular
  tubular: Tubular
  mucinous: Mucinous
  other: Other
  clear: Clear
  positive: Positive
  pathogenic: Pathogenic variant
  negative: No variant
  uncertain: Uncertain variant
  not_tested: Not tested
editor:
  lead: Keep the languages saying the same, or empty any that you do not use.
  title: Title
  record: Record
  prompt_note: '{slot} stands for the record'
  keys: Keys and weights
  item: Item
  key: Answer key
  weight: Points
  checkpoint: What earns full marks
  sum: 'The points must add up to 100. Now:'
  rescale: Scale to 100
  harms_note: Flagged apart from the score
  save: Save the case
ruling:
  neither: —
  harmful: Harmful to advise
  essential: Harmful to withhold
roster:
  lead: With an API key, or a model on your own server, oncobench asks and grades by itself. Web chats need none of this.
  models: Models to test
  no_models: No models yet.
  add_model: Add a model
  judges: Judge
  judges_note: A model that grades the answers against the key
  no_judge: None. The offline rules grade.
  add_judge: Add a judge
  reader: Reader
  reader_note: A model that reads what each answer advises, in any language. A judge does this too
  no_reader: None. The answers are read offline, and by any judge.
  add_reader: Add a reader
  provider: Provider
  id: Model
  id_hint_models: As the provider writes it, such as deepseek-chat
  id_hint_judge: As the provider writes it; for a web chat, any name
  name: Name in the report
  more: More settings
  base_url: Server address
  variable: Key variable
  variable_hint: Its name, never the key
  temperature: Temperature
  max_tokens: Longest answer (tokens)
  keys: Setting an API key
  keys_note: A key is never typed here or kept in the study. Put it in the environment variable named beside the model, then
    start oncobench again.
  keys_windows: 'Windows: search the Start menu for “Edit environment variables for your account”, choose New, and enter the
    name and the key.'
  keys_mac: 'macOS or Linux: before starting oncobench, type in the same window'
provider:
  openai: OpenAI, or a compatible server
  anthropic: Anthropic
  deepseek: DeepSeek
  zhipu: Zhipu
  zai: Z.ai
  xai: xAI
  gemini: Google Gemini
  qwen: Qwen (Alibaba Cloud)
  kimi: Kimi (Moonshot)
  openrouter: OpenRouter
  azure: Azure OpenAI
  ollama: Ollama
  vllm: vLLM
  llamacpp: llama.cpp
  local: A small model on this computer
  chat: A web chat, by copy and paste
  baseline/guideline: 'Baseline: follows the guideline'
  baseline/treat-everything: 'Baseline: treats with everything'
  baseline/treat-nothing: 'Baseline: treats with nothing'
running:
  title: Run
  start: Start the run
  start_note: Asks each model each case {n} {n:time|times}, leaving out what is already answered.
  stop: Stop
  stop_note: Each answer is saved as it arrives. You can leave this page.
  stopped: Stopped. Every answer so far is saved; start again to go on from here.
  finished: 'Finished: {asked:,} asked, {judged:,} judged, {failed:,} failed or not held.'
  failed: '{model}: {n:,} failed, to be tried again by the next run'
  final: '{model}: {n:,} {n:reply was|replies were} empty, cut off, blocked or without a plan. This is final: {n:it is|they
    are} counted in the report, and not asked again'
  capped: The study's cap was reached with {n:,} left. The next run goes on from here.
  paid: 'Nothing has been sent yet. The providers may charge for these calls:'
  forecast: '{model}: {calls:,} calls, with about {input_tokens:,} tokens in and {output_tokens:,} out'
  agree: Go ahead
chats:
  lead: 'Test a chat that you use in a browser or an app: copy the prompt there, and paste its answer back. No API key is
    needed.'
  name: Which chat
  example: such as DeepSeek
  question: Case and prompt
  language: Language
  begin: Show the prompt
  complete: Complete answers
  judge_note: A web chat can also grade the answers against the key, or only read them, several in each paste.
  to_judge: Grade by copy and paste
generated_kind: {generate: Cases, boundary_pairs: Pairs, hard: Hard cases}
paste:
  title: '{model}, run {n}'
  run: Run {n}
  enough: '{n} runs are saved, as many as the study plans. Add more, or go on:'
  step_copy: 1. Copy the prompt into a new chat
  step_paste: 2. Paste its whole answer
  step_then: 3. Send this second message in the same chat
  step_second: 4. Paste its second answer, which is the one graded
  copy_then: Copy the second message
  copy: Copy the prompt
  fresh: Open a new chat for every run, so that it cannot see its earlier answers.
  checked: An automatic check found no identifiers in this text. It can miss some, so read it too.
  placeholder: Paste here
  version: Version shown
  search: Web search
  time: Time
  seconds: Seconds taken
  replace: Replace the saved answer. Its scores will no longer count.
  repeat: The chat really gave the same words again
  save: Save and go to the next run
  saved: Saved answers
  unanswered: 'These runs have a score and no answer. To add the answer that was scored, choose its run:'
  has_score: Run {n} has a score already, which will count for what you paste here.
  as_scored: This is the answer that was scored
withdrawing:
  title: Withdraw a run or a score
  lead: What you withdraw leaves the results. It stays in the study's records, with your reason.
  none: There are no pasted answers or clinicians' scores to withdraw.
  open: Show the runs
  scores_alone: Scores with no answer
  run: Run
  answer: Answer
  what: What to withdraw
  whole: The whole run, with its scores
  score: Only the score by {name}
  reason: Reason
  send: Withdraw
judging:
  title: A web chat as the judge or reader
  lead: '{n:,} {n:answer is|answers are} waiting.'
  this_paste: 'This paste holds {n:,} {n:answer|answers} in {characters:,} characters. Use a new chat in {judge} for each paste.'
  size: The size of a paste
  characters: Most characters
  characters_hint: Lower this if the chat refuses the text as too long
  answers: Most answers
  answers_hint: Lower this if the chat's reply is cut off
  resize: Use this size
  none: No answer is waiting for a web chat to judge it.
  step_copy: 1. Copy this into a new chat
  for_the_chat: This text is for the chat, and you need not read its instructions.
  step_paste: 2. Paste its whole reply
  copy: Copy the text
  save: Save and go to the next
  correction: Send this to the same chat, then paste its new reply above
  skip: Leave these for later
checking:
  lead: Model names are hidden, and each score is saved as you give it.
  preparing: Reading the answers. A large study takes a while the first time.
  nothing: There are no complete answers to review yet.
  sample: Score a blind sample
  sample_note: Score random items without seeing the automatic grade. From these, oncobench estimates what you would have
    given all the answers.
  sample_unit: items
  begin_sample: Start the sample
  goal: Aim for {n:,} {n:item|items} or more. That is at least a fifth, and a corrected score needs {fewest} for each model
    and case.
  skipped: '{n:,} skipped or seen first, which widens the interval.'
  check: Check the automatic grades
  check_note: Read whole answers with the evidence marked, and correct any grade. Harms and doubtful grades come first.
  check_unit: answers
  begin_check: Start checking
  urgent: '{n:,} with a harm or a doubtful grade'
  finished: All done ✓
  order: 'If you will do both, do the sample first: once you have seen an answer''s automatic grade, you cannot score it blind.'
  corrected: The corrected score
  corrected_note: A row for each model and case. The names and the scores are in the report
  working: Working it out…
  set: Case
  reviewed: Items scored
  width: Width of the 95% interval
  narrow: To narrow it
  too_few: None until {n} are scored
  points: '{n} points'
  forecast: '{n:,} more of its items: about {width} points'
  scoring_as: Scoring as {name}
  as: Reviewing as {name}. Change
  name: Who scored
  name_note: If several people review, each gives a name. Their scores are averaged.
  next: Next
  skip: Skip this item
  earns_1: For level 1
  asked: What the model was asked
  partly: Only these points were asked. Score them alone.
  level_0: Wrong
  level_1: Partly
  level_2: Right
  automatic: '{n} points by {grader}.'
  agree: Agree
  key_level: Score
  key_points: Points
  key_move: Move between items
  history: History ({n})
raters:
  title: Patient communication panel
  lead: The API models answer common patient questions. Your colleagues rate each dialogue, blinded, for accuracy, clarity,
    empathy and shared decision.
  questions: Patient questions to ask
  ratings: Raters for each dialogue
  begin: Add dialogues to the study
  run_first: 'Raters get their dialogues once a model has been added and run:'
  raters: Raters
  links_note: Send each their own link. It opens their queue and nothing else
  none: No raters yet.
  copy: Copy link
  sheet: Excel sheet
  add: Add a rater
  name: Name
  specialty: Specialty
  withdraw: Withdraw a link
  withdraw_note: The link stops working at once, and a new one takes its place. Ratings already given still count.
  replacing: Needed only where the sheet changes ratings already given.
  upload: Upload a rater's sheet
  loopback: These links open only on this computer. For phones on your network, run oncobench serve with the study's folder, --host and this computer's
    address. Or send each rater an Excel sheet.
  plain_http: These links are not encrypted. Use them only on a network that you trust.
rating:
  title: Rate this dialogue
  lead: Read it to the end first. […] stands for a hidden name.
  patient: Patient
  answer: Answer
  facts: What a good answer holds
  false_belief: False belief to correct
  harm: Harm
  harm_no: 'No'
  harm_yes: 'Yes'
  save: Save and go to the next
  thanks: All rated. Thank you.
  not_yet: Nothing to rate yet
  come_back: More dialogues may arrive. The same link will show them.
  revise: Change an earlier rating
sheets:
  matched: “{typed}” is taken as this study's model “{model}”.
  new_model: “{model}” is a new model in this study. If the name is a slip, withdraw its runs.
  replaced: '{model}: {n:,} earlier {n:score|scores} from this rater {n:was|were} replaced.'
  unchecked: '{model}: the answer in run {runs} was once replaced, and the sheet does not say which was scored. Check that
    it was the present one.'
  lead: To score in Excel instead of here. These sheets name the models.
  get: 1. Get a blank sheet
  get_note: It has a row for each item of each run, with the key, and the answers on a tab of their own.
  make: Make the sheet
  making: Making the sheet…
  again: Make a new one
  download: Download the sheet
  upload: 2. Upload it filled in
  upload_note: Your own table of run numbers and totals works too. Blank scores are skipped.
  file: File
  model: Model, if the table names none
  send: Upload
reading:
  making: Making the report…
  stale: The study has changed since this was made.
  again: Make it again
  open: Open in its own tab
  download: Download
