no_answer: "Run {run} has no answer to rule on."
unknown_decision: "'{decision}' is not a decision. Use one of: {choices}."
bad_words: "Describe the harm in your own words, in at most {most} characters."
bad_value: "'{value}' is not one of: {choices}."
bad_value/plain: That is not on offer. Reload the page.
no_such_decision: "'{decision}' is not a decision. {fix}"
about_nothing: does not say which decision or harm it is about. Fill that in.
bad_stance: "'{found}' is not a stance. Write for, optional, against, silent or undo."
bad_verdict: "'{found}' is not a verdict on a harm. Write confirmed, rejected or undo."
bad_severity: "'{found}' is not a severity. Write mild, moderate, severe or undo."
no_description: "'{found}' does not describe a harm. Say what the harm is, or rename the column if it means something else."
verdict_and_severity: gives a severity to a harm that was found. Give that a verdict alone. A severity is for a harm of your own, in a row without a verdict.
twice: rules on '{about}' of run {run} a second time, differently. Delete one.
which_harm: "'{harm}' does not name exactly one harm found in run {run}. Found: {choices}. To add a harm of your own, give its severity."
no_harms: none
would_replace: would overrule what '{rater}' ruled on run {run} of {model}. Whose sheet is this? Give --rater NAME.
nothing: Give a stance, a verdict on a harm, or a harm to add.
harm_alone: names a harm, with no verdict and no severity. Give one, or delete the harm.
no_answer_of: run {run} of {model} has no answer to rule on. Check the run number and the model.
