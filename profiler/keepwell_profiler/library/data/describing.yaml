# Prompts that have the chat model describe an article before it is compared with a reader (Lyu et al. 2023, LLM-Rec).
# {neighbours} are the nearest articles that the reader liked.
basic: |-
  An article begins: "{article}"
  Summarize it in one sentence.
recommendation: |-
  An article begins: "{article}"
  In one sentence, say who should read it and why, to recommend it to them.
engagement: |-
  An article begins: "{article}"
  Its reader also liked: {neighbours}.
  In one sentence, say what these articles have in common.
both: |-
  An article begins: "{article}"
  Its reader also liked: {neighbours}.
  In one sentence, say who should read it and why, to recommend it to readers of those.
