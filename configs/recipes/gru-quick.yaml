# For 2 cores, at under an hour and a half for the whole report. gru-paper.yaml explains each key.

conversations:
  - conversations/self_dialogue.all.jsonl.gz
  - conversations/byu_chitchat.all.jsonl.gz
  - conversations/topical_chat.valid_freq.jsonl.gz
  - conversations/topical_chat.valid_rare.jsonl.gz
  - conversations/topical_chat.test_freq.jsonl.gz
  - conversations/topical_chat.test_rare.jsonl.gz
  - conversations/synthetic_persona_chat.valid.jsonl.gz
  - conversations/synthetic_persona_chat.test.jsonl.gz

styles:
  arxiv:
    sentences: styles/arxiv_abstracts.txt.gz
    test: multiref/stylefusion_reddit_arxiv_like.test.jsonl.gz
  holmes:
    sentences: styles/holmes_stylefusion.train.txt.gz
    test: multiref/stylefusion_reddit_holmes_like.test.jsonl.gz
  shakespeare:
    sentences: styles/shakespeare_spoken.txt.gz
    test: multiref/dailydialog_plusplus.test.jsonl.gz
    few_only: true

plain_test: multiref/dailydialog_plusplus.test.jsonl.gz

names:
  - styles/holmes_spoken.txt.gz

units: 160
words: 6000
learning_rate: 0.002
batch: 64

steps:
  conversation: 5000
  autoencoder: 5000
  fewguide: 1500
  corrupted: 1000
  style: 1000
  few: 60
  classifier: 1000

most_pairs: 160000
few_examples: 100
corrupted_share: 0.5

candidates: 100
radius: 1
radii: [0, 0.5, 1, 1.5, 2, 3]
contexts: 1000
swept_contexts: 200
retrieval_pool: 100
