# What the chat model is told to do with an article's opening, before the article is compared with a reader
# (Lyu et al. 2023, LLM-Rec). For the last two, it is also given the nearest articles that the reader liked.
basic: Summarize the article in one short sentence.
recommendation: To recommend the article, say in one short sentence who should read it and why.
engagement: Say in one short sentence what the article has in common with those that its reader also liked.
both: To recommend the article to readers of the ones also liked, say in one short sentence who should read it and why.
