archived: It may be the provider's batch {batch}, whose replies are too old to be read.
cancelled: The batch was cancelled before this request was answered. The next run sends it again.
expired: The provider did not reach this request within 24 hours.
failed: 'The provider refused the whole batch: {cause}'
garbled: The batch interface gave a reply that could not be read.
gone: '{said} The provider has no such batch or file under this key, or this server has no batch interface.'
missing: The batch ended with no reply to this request. The next run sends it again.
no_patient: '{name} plays the patient, who is called directly between batches. Take `batch` off her entry.'
not_erased: 'The provider may still hold the requests and replies of batch {tag}, which could not be deleted: {cause}'
not_here: '`batch` needs an `openai/` or `anthropic/` model.'
not_with: '`batch` cannot be used together with `{field}` for this model. Take one of them out.'
open: '{model}: batch {tag} of {size:,} {size:request|requests}, sent at {time}, is with the provider as {provider_id}.'
other_key: It is not in the provider's list, but the key has changed since it was sent. Run once with the earlier key.
overflow: 'The provider has no room for even this one request in a batch. Wait for the account''s other batches to end, or take `batch` off. {cause}'
oversize: '{said} The batch is too large.'
stalled: 'Batch {tag} may be paid for and was not collected, so nothing was sent again. {cause} The next run looks again. To give
  the batch up and pay for its requests anew, use `oncobench run DIR --forget-batch {tag}`.'
to_erase: '{model}: the provider''s copy of batch {tag}, sent at {time}, is still to be deleted.'
unconfirmed: '{model}: batch {tag} of {size:,} {size:request|requests} was being sent at {time}. A run finds out whether it arrived.'
unknown: This study has no batch {tag}.
