# The papers' own size, for a GPU. Files are named from the folder given as --corpora.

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
    few_only: true  # Only for FewGuide's table.

plain_test: multiref/dailydialog_plusplus.test.jsonl.gz  # References in no style, for Figure 5.

names:  # More text to find names in, by their capitals: the Holmes corpus has none.
  - styles/holmes_spoken.txt.gz

units: 1000           # Of each GRU layer, of the word embedding, and of z.
words: 16000
learning_rate: 0.0003
batch: 256

steps:
  conversation: 6000  # S2S, and the first stage of MTask and of the two fusions.
  autoencoder: 4000   # FewGuide's M, which its generator also starts from.
  fewguide: 2500
  corrupted: 1500     # FewGuide again, with `corrupted_share` of the pairs mismatched.
  style: 1000         # The second stage, and the language model.
  few: 150            # The same on `few_examples` sentences.
  classifier: 400

few_examples: 100
corrupted_share: 0.5

candidates: 100       # For each context. Eq. 15 picks one.
radius: 1             # StyleFusion's rho in the tables,
radii: [0, 0.5, 1, 1.5, 2, 3]  # and in the figures.
contexts: 1500        # Of each test set, at most,
swept_contexts: 400   # and for the figures and FewGuide's table.
retrieval_pool: 1000  # The random sentences that Retrieval chooses among.
# walk: {context: TEXT, toward: [TEXT, ...]}  # For Table 2, in place of the paper's sentences.
