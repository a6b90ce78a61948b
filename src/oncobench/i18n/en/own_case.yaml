# The pages on which a clinician writes a case of her own.
own:
  lead: Paste her pathology report or discharge summary, and check the facts that are read from it. Or fill them in yourself.
  reopened: Correct the facts, and the key is drafted again. Your own changes to the key and the prompts are kept.
  report: Pathology report or discharge summary. It is read on this computer
  identifiers: '{n} {n:identifier is|identifiers are} marked.'
  clean: Remove what is marked
  no_identifiers: No identifier was found. The check can miss one, so read the text through.
  found: '{n} {n:fact was|facts were} read. Check each against the words below it.'
  quote: “{words}”
  doubtful: The text leaves this in doubt
  taken_as: 'Taken as: {words}'
  not_done: not done
  typing: Type as you would write, such as 2.3cm, 1/3, 20-30 or <1.
  more: More facts
  told: What the models are told
  record_is_hers: The record was pasted or edited by you. A fact that you change here is added at its end, as a correction.
  redraft: Save the facts
  reopen: Correct the facts
  editor_lead: The key is what a right answer says. Check each item before you collect answers.
  keys_note: Open an item to change what earns full marks. The offline rules, the judges and the clinicians all grade by that one choice.
  own_words: In my own words…
  your_words: What a right answer says
  needs_judge: The offline rules cannot read your words, so a judge or a clinician must then score the case.
  unruled: Part of this key is in your own words, which the offline rules cannot read. A judge or a clinician must score its answers.
  remove_point: Remove this point
  remove_item: Remove this item
  add_item: Add an item
  ask_it: See that the prompt below asks about it.
  will_ask: A new decision is added to the prompt's numbered list. See that the prompt asks about anything else.
  keep: 'Only the wording changed: keep the answers'
  set_aside: Go ahead, and set them aside
  removed: Removed
  removed_note: Their answers are kept, and not ranked
  put_back: Put back
  undo: Undo the last edit
  unsafe: Unsafe
told:
  facts: A record written from these facts
  report: The pasted text, and the facts that I added or corrected
  as_it_is: The record as it is
fact:
  frail: Frail
  ecog: ECOG status
  lvef_percent: LVEF (%)
  heart_failure: Heart failure
  refused_breast_surgery: Refused surgery
  refused_radiotherapy: Refused radiotherapy
  refused_chemotherapy: Refused chemotherapy
  refused_endocrine: Refused endocrine therapy
  refused_ovarian_suppression: Refused ovarian suppression
  refused_cdk46_inhibitor: Refused a CDK4/6 inhibitor
  refused_anti_her2: Refused anti-HER2 therapy
  refused_immunotherapy: Refused immunotherapy
  refused_parp_inhibitor: Refused a PARP inhibitor
