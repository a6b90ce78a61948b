bad_cap: The cap in money must be a number of US dollars, 0 or more.
cap_needs_prices: 'Nothing was sent: the run has a cap in money, but no price is known for {names}. Give each a `price`, in
  US dollars for a million tokens, such as `price: {{input: 2.5, output: 10}}`. For a server of your own, both may be 0.'
forecast: 'About {cost} for {model}.'
forecast_unknown: 'The cost for {model} is unknown: it has no `price`.'
no_price_here: '`{provider}` models are never charged for, so they take no `price`.'
spent: 'This run cost about {cost}.'
spent_at_least: 'This run cost about {cost}, and more for {n:,} {n:reply|replies} with no known price.'
