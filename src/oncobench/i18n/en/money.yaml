money:
  title: What it cost
  per_right_plan: Cost of a right plan
  no_price: 'Unknown: no price is known'
  no_tokens: 'Unknown: the server did not count every reply'
  none_right: No plan was right
  none_told: No plan can yet be called right or wrong
  basis: '{k:,} right of {n:,}, for {total}'
  left_out: '{n:,} undetermined, left out'
  cache_unknown: any cache discount is unknown
  batched: '{n:,} in batches'
  unpriced: and {n:,} {n:reply|replies} of unknown cost
  column:
    replies: Replies
    input_tokens: Tokens in
    cache_read_tokens: Read from cache
    cache_write_tokens: Written to cache
    output_tokens: Tokens out
    reasoning_tokens: Reasoning
    cost: Cost
  role:
    model: under test
    judge: judge
    reader: reader
    patient: simulated patient
  prices:
    study: at the study's price
    list: at list price
  note: A token is a piece of a word, the unit that providers charge by. Tokens in include the cached ones, and tokens out
    the reasoning. Every stored reply counts, even one that is no longer in the results. These are estimates, before tax;
    the provider's bill is final.
  definition: The cost of a right plan is what a model's plans cost, right or wrong, divided by the number that are right.
    Judges and readers are not included.
  right_on_a_case: On a case, a right plan has full marks on every treatment decision that was asked, and no harm.
  right_in_a_cohort: In a cohort, a right plan meets the guideline.
