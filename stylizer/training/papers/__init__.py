"""`stylizer train gru`: the papers' models and their baselines, from scratch."""
