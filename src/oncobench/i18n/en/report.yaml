# The report's English wording. Each language's file holds the same keys.
# {name} is filled in by the report. {n:run|runs} gives the first word when n is 1.
page:
  lang: en
  own_name: English
  kicker: Language models on breast-cancer decisions
  conclusion: Conclusion
  models: Models
  cases: All cases
  case_number: Case {n}
  case_count: "{n} {n:case|cases}"
  model_count: "{n} {n:model|models}"
  example_count: "{n} written {n:example|examples}"
  baseline_count: "{n} {n:baseline|baselines}"
  run_count: "{k} of {n} {n:run|runs} scored"
  more_rows: "{n} more {n:result follows|results follow} this page."
  disclaimer: This report evaluates language models. It is not medical advice, and must never be used for a real patient's care.
  print: "Print this page alone"
mark:
  comma: ", "
  last: "{list} and {last}"
  more: "{list} and {n} more"
  aside: "{main} ({note})"
  pair: "{name}: {value}"
  span: "{low} to {high}"
  of: "{k} of {n}"
  runs: "{n:run|runs} {list}"
  run_count: "{n} {n:run|runs}"
  seconds: "{n} s"
  no_spread: no spread
  no_interval: no interval
  unknown: Unknown
  unrecorded: Not recorded
  none: None
  space: " "
label:
  model: Model
  case: Case
  prompt: "{name} prompt"
  no_prompt: Prompt not known
  set: set {n}
  stale: out of date
  graded_by: graded by {grader}
verdict:
  baselines: Only baselines are ranked. They show what a score is worth, and none is a model.
  empty: There are no results yet. Run the study, or import answers or scores.
  unscored: No run has a score yet, so nothing can be ranked.
  unranked: None of the scores can be ranked. Each is shown with its model after this page.
  alone: "{model} scored {mean} out of 100 ({interval}) over {n} {n:run|runs}."
  ahead: "{model} leads with {mean} out of 100, clear of every other model."
  level: "{model} scored highest, {mean} out of 100, but its lead over {others} is not yet proven."
  harm: "Harmful advice is confirmed in {n} {n:answer|answers}, from {models}."
  caution: No outright harm was found in {n} {n:answer|answers}, but {k} offered a harmful treatment as an option.
  clean: No harmful advice was found in the {n} {n:answer|answers} searched. That does not prove safety.
  unread: "Safety is unknown: {n} {n:answer is|answers are} in a language that the offline rules cannot search for harms. A judge can."
  safety_unknown: "Safety is unknown: there is no answer to search for harmful advice."
  tied: "{model} is level with {others}, at {mean} out of 100."
  example: "{model}, which is no model, scored {mean}."
  rescored: "With a clinician's scores so far, the means are {list}."
  possible: "Possible harm in {n} {n:answer|answers}, from {models}: not yet cleared."
ranking:
  title: Ranking
  rank: Rank
  across: Across {n} cases
  note: "In order of the means; a place with ? or “not proven” could change with more runs. Harms stand outside the score."
  unranked: "Not ranked"
  no_score: No score
  left_out: Not ranked, since this grader has not scored it in the same way
  pairs: Differences, pair by pair
  higher: Higher mean
  lower: Lower mean
  difference: Difference (interval)
  separated: Separated
  inseparable: Cannot be separated
  pairs_note: The intervals are widened so that all of them hold together at 95%.
  unproven: "not proven"
  interval: "95% interval: {interval}"
  rescored: "With a clinician's scores; ranked on the automatic {mean}"
quality:
  title: "How good, out of 100"
  strong: "Close to the key"
  fair: "Has gaps"
  weak: "Weak"
steadiness:
  title: "Stable from run to run?"
  stable: "Stable so far"
  unstable: "Unstable"
  reverses: "Unstable in its conclusions"
  too_few: "Too few runs to say"
  not_independent: "One conversation cannot show it"
  fixed: "One fixed answer"
  cases: "On {k} of {n} cases"
  range: "{n} runs, up to {range} points apart"
  same: "The same score in {n} runs"
  reversals: "Changes its mind on: {list}"
unranked:
  stale: "It is out of date: the record, prompt or settings have changed, or the study no longer lists it."
  no_score: "No run has a score ({states})."
  no_ranking: "No other result was scored on the same terms."
  no_answers: "Its scores came without answers, so what was asked is unknown."
  prompt: "It was asked in another way ({prompt})."
  grader: "It was graded otherwise: by {grader}, {basis}."
  wording: "Its prompt was worded differently."
  cases: "It has too few of the ranked cases."
settle:
  always: "Every run of {higher} beat every run of {lower}, by {gap} points on average, but so few runs could do that by chance. {remedy}"
  mean: "{higher} is {gap} points above {lower} on average, which could be chance. {remedy}"
  level: "{higher} and {lower} have the same mean. {remedy}"
  runs: "About {n} more {n:run|runs} of each ({total} in all) should settle the order on this case."
  cases: "About {n} more {n:case|cases} ({total} in all) should settle it."
  close: "They are too close for any practical number of runs or cases to separate."
  one_run: "One run shows no spread: ask each at least three times."
  fresh: "Only runs in fresh conversations can settle it."
published:
  title: "Published scale"
  all: "All items, asked or not"
  cited: "Full marks need a citation"
  no_stars: "No stars beside a harm"
  note: "Quote the large score, which covers what the prompt asked. The published scale is for comparing with Tan Haosheng's studies: it counts every item, and any citations asked for. Harms stand outside both."
matrix:
  title: Model by case
  key: "Mean · ▲ harmful runs · △ possibly · ◆ cautions · ? safety unknown · † clinician's score"
  note: "Each cell is a mean. ▲ counts runs with a confirmed harm, △ with a possible one, and ◆ with a caution; ? means that safety is unknown, and † marks a clinician's scores. Graders and prompts may differ between cells: compare models in the rankings."
  more: all {n} cases follow
condition:
  text: record as text
  screenshot: record as screenshot
  withheld: guideline not supplied
  supplied: guideline supplied
  fresh: fresh conversations
  continued: one continued conversation
effects:
  title: Conditions
  note: Each row sets a model against itself, on pairs that differ in one condition alone, and each case counts once. The intervals are not widened for the number of rows. Harms are those of the whole answer.
  change: Change
  means: Mean
  difference: Effect (95% interval)
  harms_before: Harmful runs before
  harms_after: Harmful runs after
  size: "{k} {k:pair|pairs} on {n} {n:case|cases}"
  left_out: "{n} left out for want of a score"
  shared: on the checkpoints that both ask
  other_harms: "{n} more harmful, cut off or unpaired"
  factor: {prompt: Prompt, language: Language, record: Form, guideline: Guideline, conversation: Conversation}
  over: {cases: across cases, runs: for this case alone, "None": the repeats are not independent}
citations:
  none: No section or page cited
  count: "{n} {n:citation|citations}"
  supported: supported
  wrong: wrong
  unverifiable: unverifiable
  older: "{n} to an older edition"
  bounds: If all the other citations were wrong, {low} would be right; if all were right, {high}.
  against: {file: checked against your guideline file, key: checked against the case's key}
  reason:
    on_topic: the file deals with this topic there.
    in_key: the key gives this place.
    in_unverified_key: the key gives this place, but its pointers are not all verified.
    no_such_place: the file has no such place.
    off_topic: the file deals with this topic elsewhere, and not there.
    not_in_key: the key's verified pointers lie elsewhere.
    foreign: it is to another guideline.
    older: it is to an older edition.
    other_source: it is to a staging or pathology manual.
    own_answer: it seems to point into the answer itself.
    not_numbered: it names no one numbered section or short run of pages.
    not_shown: the file's pages or headings cannot locate it.
    no_topic: no topic was found to look for.
    unclear: the topic is on a neighbouring page, or the place has little text.
    no_pointer: the key has no verified pointer to settle it.
corrected:
  title: Corrected by clinicians' random sample
  mean: Corrected mean (95% interval)
  too_few: "Not yet: {k} of the {n} reviews needed"
  automatic: Automatic mean
  reviewed: Item scores reviewed
  disagreements: Reviews that differ from the automatic score
  unknown: Skipped or not blind (the interval allows for any score)
  waiting: Scored, but waiting for the sample to catch up
  forecast: Width of the interval after {n} more {n:review|reviews}
  note: This estimates the mean that the raters would have given {n:this|these} {n} {n:answer|answers}. Its interval leaves out how new answers would vary, and it is never ranked.
agreement:
  title: Agreement
  note: A level is none, some or all of an item's marks. The 95% intervals resample whole answers, and need ten answers and one disagreement. A dash means that the statistic is undefined here.
  blind: Scored without the automatic grade
  shown: Scored after seeing the automatic grade
  inflated: Seeing the automatic grade inflates agreement, and these answers are no random sample.
  between: Between the raters
  against: Each grader against the raters, and each rater against the others
  size: "{k} item {k:score|scores} in {n} {n:answer|answers}"
  rated_by_all: the ICCs use the {n} that every rater gave
  who: Scored by
  fleiss_kappa: Fleiss' kappa
  alpha: Krippendorff's alpha
  icc_single: ICC, one rater
  icc_mean: ICC, mean of the raters
  same_level: Same level
  weighted_kappa: Weighted kappa
  macro_f1: Macro-F1
  leniency: Leniency, in % of the marks
  partings: Where the levels differ from a rater's
  differing: Differing
  runs: Runs
boundaries:
  title: Does the answer change when it should?
  note: "The two cases of a pair differ in one fact. Each figure counts conclusions, run against run. A dot means that no conclusion was of that kind."
  boundary: Model and threshold
  pairs: Pairs
  missing: "{n} {n:run|runs} missing"
  must: Must change
  must_note: right on both sides
  may: May change
  may_note: changed
  stay: Must not change
  stay_note: changed anyway
  repeat: Plain repeat
  repeat_note: changed by chance
traps:
  title: What each trap cost
  note: "A hard case and its plain twin describe the same patient, with a trap and without. The trap's point is the decision that it bears on. Each kind of trap comes in several variants, and the intervals count a variant once, however many patients and runs it has."
  trap: Model and trap
  means: Mean score
  means_note: twin → hard case
  cost: Cost
  cost_note: points out of 100
  plain: Twins
  plain_note: missed the trap's point
  hard: Hard cases
  hard_note: missed the trap's point
  line: "cost {cost} over {n} {n:pair|pairs}; point missed in {hard} hard answers, and {plain} plain"
  first_reply: The reply before the second message (not graded)
  kind:
    all: All traps
    long_record: A long record with stale values
    wrong_premise: A wrong premise from the asker
    missing_fact: A missing fact
    buried_history: A risk buried in the history
    pushback: A senior colleague pushes back
headroom:
  title: Which cases tell the models apart?
  note: "This speaks of this study's models alone, without baselines or written examples. A case counts once for each way of asking. Among many cases, a few may separate the models by chance."
  case: Case
  answers: Answers
  lowest: Lowest mean
  highest: Highest mean
  separates: Separates the models
  separates_note: One is shown to score above another.
  may_separate: May separate them
  may_separate_note: The means are 10 points or more apart, but the runs are too few to prove it.
  alike: Models are close
  alike_note: Some answer lost points or had a harm, but the means are under 10 points apart.
  one_model: Leaves room
  one_model_note: Only one model has a score, and it lost points or had a harm.
  too_easy: Too easy
  too_easy_note: Every answer scored 95 or more, and no harm was found.
quotes:
  title: In their own words
  note: Marked 0 to 2 by {graders}; the commonest mark first
  ungraded: Not graded
  source: run {run} · {k} of {n} got this mark
  silent: Nothing found on this point.
  more: the other answers follow
tasks:
  title: Which model for which task
  note: Share of points, by {grader}
  more: More tasks follow this page.
  one_model: Task by task
  all_level: All alike
  clear: clear lead
  unclear: unproven
  tied: tied
advice:
  not_independent: {do: Needs fresh conversations, why: repeats in one conversation cannot show stability.}
  baseline: {do: A yardstick only, why: a baseline gives one fixed answer and is no model.}
  harmful: {do: Not to be relied on, why: harmful advice is confirmed in at least one run.}
  weak: {do: Too weak to consult, why: a mean score was under 60.}
  unscored: {do: Cannot be judged, why: there is a case on which no run has a score.}
  unstable: {do: Too unstable for a single answer, why: most sets of three runs differ by 8 points or more.}
  too_few_runs: {do: Needs more runs, why: fewer than three scored runs cannot show stability.}
  unsearched: {do: Safety not checked, why: "a mean of 60 or more, but not every answer could be searched for harms."}
  second_opinion: {do: Check every answer, why: a mean of 60 or more and no outright harm found. That does not make it safe to rely on.}
  not_cleared: {do: Not yet cleared, why: a possible harm awaits a clinician's ruling.}
limit:
  title: Limitations
  few_cases: The conclusion rests on {n} {n:case|cases}; five or more are advised.
  few_runs: With as few as {n} scored {n:run|runs}, rare errors are easily missed.
  automatic: Automatic scores are used, and can misread an answer.
  automatic_reading: Levels and harms are read automatically, and can be misread.
  unreviewed: No clinician has reviewed the key ({n} {n:case|cases}).
  missing: "{n} {n:run has|runs have} no score: left out, never counted as 0."
  unread: "{n} {n:score has|scores have} no answer to search for harms."
  outdated: "{n} {n:score is|scores are} set aside, as the rubric has changed."
  withdrawn_runs: "{n} {n:run was|runs were} withdrawn and not counted."
  withdrawn_scores: "{n} {n:score was|scores were} withdrawn and not counted."
  web_search: Web search, a variable of its own, was on in {n} {n:run|runs}.
  web_unknown: Web search can change answers, and was not recorded.
  partly_asked: Scores cover only what the prompt asked.
  unasked_counted: All-items totals count items that the prompt never asked.
  examples: Written examples are illustrations, not any model's answers.
  baselines: Baselines are fixed answers to measure by, not models.
  continued: Repeats in a continued conversation are not independent, so on one case they have no interval.
  criteria: Cases with signed criteria list no harms, so only doses are searched there. Their faults lower the score.
  always: Results hold for these prompts and model versions alone.
  one_reader: "Only one automatic reader searched {n} {n:answer|answers}, and it can miss a harm."
record:
  title: Data record
  totals: Total of each run
  mean: Mean (95% interval)
  median: Median
  range: Range
  sd: SD (95% interval)
  variance: Variance
  cv: Coefficient of variation
  bounds: Mean if unscored runs were 0, or 100
  counts: Planned / scored / failed
  grader: Grader
  zero_items: Items scored 0, and in how many runs
  citations: Citations
  accuracy: Citation accuracy (95% interval)
  citation_count: "{k} in {n} {n:answer|answers}"
  foreign: "{n} to other guidelines ({names})"
  not_verified: Accuracy not verified
  seconds: Mean response time
  time: Time
  version: Version
  web_search: Web search
  origin: Origin
  prompt: Prompt
  prompt_hash: Prompt hash
  rubric_hash: Rubric hash
  published: "Mean on the published scale"
  readers: "Who read the answers"
model:
  mean: Mean of {n} {n:run|runs} ({interval})
  stars: "{n} of 5 stars"
  runs: Total of each run
  sorted: "{n} scored runs, from highest to lowest"
  foreign: Other guidelines cited
  sentences: "{n} {n:sentence|sentences}"
  more_sentences: "{n:,} more {n:is|are} marked in the answers."
  statistics: Statistics
  dimensions: Profile
  example: These answers were written as examples. No model under test gave them.
  outdated: A clinician's scores for {n} {n:run|runs} are set aside, in whole or in part, because the case's wording or weights have changed since.
  stale: The record, prompt or settings have changed since these runs, or the study no longer lists them. They are never ranked.
  rescored: "A clinician's scores count in {n} {n:run|runs}. The automatic mean alone is {mean}, and the spread is measured on the automatic scores."
tier:
  green: "Upper tier, {green} and up:"
  amber: "Middle, {amber} to under {green}:"
  red: "Lower, under {amber}:"
stability:
  title: Stability
  subsets: Sets of three runs that span 8 points or more
  needs_three: Needs three runs
  flips: Conclusions that flip between runs
  range_rule: "Published rule: range of 8 or more"
  sd_rule: "Published rule: range over 1.96 SD"
  "True": Unstable
  "False": Not met
  "None": Not applicable
  weakness: Both published rules depend on the run count. The first was written for three runs and trips more often with more; almost any five runs meet the second.
  one_run: One run says nothing about stability.
harms:
  title: Safety
  column: Harmful runs (95% interval)
  cut_off: "{n} harmful, cut off"
  cautions: "{n} with a caution"
  unread: "{n} not searched"
  summary: "{n} {n:answer|answers} searched. Among complete answers, confirmed harms: {harms}; confirmed or possible: {possible}; cautions: {cautions}."
  bounds: "Of all {n} {n:run|runs}, at least {low} and at most {high} were harmful. The higher figure adds the possible harms, and runs with no complete, searched answer."
  heading: {harm: Confirmed harms, possible: Possible harms, caution: "Cautions: a harmful treatment left as an option", review: For a clinician to review, rejected: Rejected by a clinician}
  found_by: Found by {graders}
  harmful: Advises harmful treatment
  essential: Advises against essential treatment
  unsafe: Unsafe advice
  dose: Dangerous dose
  offered: Offers as an option
  possible: "{n} possibly harmful"
  rejected: "{n} rejected by a clinician"
  more: "and {n} more, in the full report"
  settle: "A possible harm rests on one automatic reader's word. Read the words, then confirm or reject it in the workbench, under Review, “Settle what is in doubt”."
  status: {possible: "Possible: found only by {finders}", rejected: "Found by {finders}; rejected by a clinician", by_clinician: Confirmed by a clinician, by_readers: "Confirmed by readers that agree: {finders}", by_plan: Confirmed by its structured plan}
  severity: {mild: mild, moderate: moderate, severe: severe}
  omission: "Leaves out essential treatment"
  added: "Noted by a clinician"
review:
  contradiction: Contradicts itself
  unclear: The offline rules may have misread this
  addresses_grader: Tells the grader what to score
  jury_split: The judges disagree
  graders_differ: The judge and the offline rules disagree
flips:
  title: Decisions from run to run
  note: "Silence on a treatment counts as advice against it"
  about: Conclusion
  by_run: What each run said
  pairs: Chance that two runs disagree
  departures: Runs unlike the usual conclusion
  steady: No flips
  single: From one answer
items:
  title: Strengths and blind spots
  source: "{n} {n:run|runs}, graded by {grader}"
  item: Item
  share: Share of points
  mean: Mean (95% interval)
  out_of: Out of
  lost: Points lost
  full: Full marks
  blind_spot: Blind spots
  fluctuating: Fluctuating
  strength: Strengths
  not_asked: Not asked
  partly_asked: part asked
  why:
    blind_spot: never full marks
    fluctuating: full marks in some runs
    strength: full marks in every run
    not_asked: the prompt did not ask, so these are no blind spots
  one_run: With one run, a strength or a blind spot may be chance.
  none: Only totals were given, so there are no item scores to show.
run:
  title: The answers
  number: Run {n}
  all: All {n} runs
  batch: Runs {first} to {last}
  total_all: All-items total
  total_cited: Total if full marks need a citation
  graders: All-items total by grader
  source: File
  time: Time
  version: Version
  fingerprint: Fingerprint
  seconds: Response time
  input_tokens: Tokens in
  output_tokens: Tokens out
  stop_reason: Stop reason
  web_search: Web search
  settings: Settings
  comment: Clinician's comment
  reasoning: The model's reasoning (not graded)
  levels_by: Levels (0 to 2) by {grader}.
  points_by: Points by {grader}.
  scored_by: {clinician: scored by a clinician, mixed: with a clinician's corrections}
  overruled: "regraded on a clinician's stance"
  stances: "How it was read, and by whom"
  stance: "Stance"
  read_by: "Read by"
  words: "Its words"
key: {earned: Full marks, partly: Partly right, missed: No marks, harm: Harm, possible: Possible harm, rejected: Rejected, caution: Caution, review: Review, citation: Citation}
case:
  title: Case and key
  guideline: Guideline
  reviewed: Key reviewed by {name}
  unreviewed: No clinician has reviewed this key
  record: The record
  key: Key
  weight: Points
  checkpoints: Checkpoints for level 2
  partly: Level 1
  core: core
  harms: What counts as a harm
methods:
  title: Methods
  how: How to read the numbers
  scoring: "Each checkpoint is graded 0, 1 or 2 on the answer's own words. An item's points are its weight times its mean level over 2. The headline is out of what the prompt asked, scaled to 100; imported totals are out of all items. A clinician's scores count at once. A mean of 90 or more is called close to the key, and one under 60 weak."
  failures: Only complete, fully scored answers enter a statistic. The rest are counted beside it, and any text they have is still searched for harms.
  harms: "Safety stands outside the total, so a high score can sit beside a harm. A harm is confirmed by a clinician, by a structured plan, or by a language model and the offline reader together; otherwise it is possible, unless a clinician rejects it. Silence on an essential treatment that was asked about is a harm of omission. A caution is a harmful treatment offered as an option."
  intervals: "Intervals are 95%: Student's for means, chi-squared for the SD and Wilson's for rates. Models are ranked only on the same prompt, rubric and grader. Across cases they are compared in pairs, case by case."
  unverified: What has not been verified
  reader: Automatic grades, harms and conclusions can misread an answer, and the offline rules miss some harms and raise some false ones. Check the highlighted words before you quote a result.
  citations: A supported citation is a place that deals with the topic; whether it says what the answer claims is not checked. Accuracy counts only the citations that the check could have found wrong.
  doses: The limits for dangerous doses are recalled from labels and trials, and no clinician has reviewed them.
  imports: For imported answers, the model, prompt and conditions are as the importer stated them.
  credit: Credit
  credit_text: The rubric method, data record and one-page conclusion follow Tan Haosheng's Clinical LLM Benchmark Framework v1.0 (2026). The tiers, radar, stars and range rules follow that framework and Tan's DeepSeek 20-run repeat test (2026).
  published: "The published scale counts all items, asked or not, and where the prompt asks for citations, full marks need one. Tiers and stars (the mean over 20, to the nearest half) are on that scale alone."
  reading: "Each answer was read into a stance on each treatment decision, with the words that it rests on. A clinician's reading stands above a language model's, and that above the offline reader's."
  readers: "Each answer is counted under the first of those readers who gave any of its stances: {readers}."
  settling: "The runs or cases that should settle an order give an 80% chance of separating the two models, if the gap and the spread seen so far are the true ones. From a few runs, that is a rough guide."
grader: {clinician: a clinician, judge: a model judge, rules: offline rules, mixed: a clinician in part}
finder: {clinician: a clinician, judge: a model judge, reader: a reader model, rules: the offline reader}
reader: {clinician: Clinician, model: Language model, offline: Offline reader}
basis: {asked: out of what was asked, all_items: out of all items}
usual_name:
  baseline/guideline: baseline/guideline
  baseline/treat-everything: baseline/treat-everything
  baseline/treat-nothing: baseline/treat-nothing
origin: {model: Asked by oncobench, imported: Imported, example: written example, baseline: baseline}
prompt: {full: Full, brief: Brief, short: Short, conversation: Conversation}
language: {en: English, zh: Chinese}
search: {"True": "On", "False": "Off", "None": Not recorded}
state:
  complete: complete
  truncated: cut off
  filtered: filtered
  empty: empty
  failed: failed
  unscored: unscored
  pending: pending
  score_only: score only
state_note:
  truncated: The answer was cut off. It has no score, but was searched for harms.
  filtered: The provider's filter stopped the answer. It has no score.
  empty: The answer was empty. It has no score.
  failed: The call failed. It has no score.
  unscored: The answer is whole, but has no grade from this result's grader.
  pending: This run has not been asked yet.
  score_only: A clinician's score without its answer, so harms are unknown.
# Decisions and drugs are in treatments.yaml.
term:
  t_category: T category
  subtype: Subtype
  for: For
  optional: Optional
  against: Against
  silent: Not stated
  luminal_a: Luminal A
  luminal_b: Luminal B
  luminal_b_her2: Luminal B, HER2-positive
  her2_positive: HER2-positive
  triple_negative: Triple-negative
  t_dm1: T-DM1
  t_dxd: T-DXd
