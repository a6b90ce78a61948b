# An agreement is stored under a hash of its action's words: rewording one asks every user again.
would: 'This study would:'
action: '  - {action}'
command: run the command {command} with all your rights
browser: type and click on {url} in a browser that has your log-in there
key: send the secret in your variable {variable} to {address}
sign_in: use your {cloud} sign-in at {address}
bedrock: Amazon Web Services
vertex: Google Cloud
azure: Microsoft Entra
with_patient_data: '{action}, and let it have patient data'
needed: '{actions}

  Nothing was run or sent. If you trust whoever wrote it, agree with `oncobench trust {folder}`.'
needed/plain: '{actions}

  That needs your agreement. Nothing was run or sent. If you trust whoever wrote the study, type this in a terminal: oncobench trust {folder}'
unreadable: '{path}: cannot be read ({cause}). Check the file.'
