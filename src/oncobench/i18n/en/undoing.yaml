# The workbench's words for mistakes, and for putting them right.
field_problem:
  colon: ': '
  missing: This is needed.
  least: 'It should be # or more.'
  most: 'It should be # or less.'
  invalid: This cannot be used here.
undo:
  title: Undo a mistake
  lead: Nothing is deleted. The results follow each change at once.
  elsewhere: To correct a version or a time, click the saved run on its paste page.
  sheets: Uploaded sheets
  sheets_note: Taking a sheet back removes all that it brought. The scores that it replaced count again.
  no_sheets: No sheet has been uploaded.
  scores: 'Scores for {n:,} {n:run|runs}'
  ratings: 'Ratings of {n:,} {n:dialogue|dialogues}'
  take_back: Take back
  to_sheets: Take back an uploaded sheet
  withdrawn: Withdrawn runs and scores
  none_withdrawn: Nothing is withdrawn.
  put_back: Put back
  to_withdrawn: Put back what was withdrawn
  rename: Correct a chat's name
  chat: Chat
  new_name: New name
  join: The two are one chat, so pool their runs
  every_run: Give every run of this prompt this version and web search
  correcting: To correct the version or the time, change it and save.
  to_record: Open the case to take it out
  to_answer: Open this answer
  grades: Grades by a web chat
  grades_note: If you pasted the wrong reply, take its grade back. The answer then waits to be judged again.
  no_grades: No web chat has graded an answer yet.
  grade_again: Grade again
  to_grades: Redo a grade
  graded_by: Judged by {judge}
  blocks: Which answer each code stands for
  blocks_note: The chat sees only the codes.
  sent_again: These had no usable reply, and are in this paste again
  own: '{judge} is about to judge answers by {models}, which may be its own. A model tends to favour its own answers. Use another chat as the judge, or check these grades yourself.'
  edit: Edit
  edit_title: Edit {name}
  ask_again: Treat it as a new model, and ask again
  removed: Removed
  removed_case: A removed case
  last_entry: Take back the last entry
undone:
  sheet: The sheet is taken back. What it replaced counts again.
  put_back: It is back in the results.
  renamed: The chat has its new name.
  grade: The grade is taken back, and the answer waits to be judged again.
