"""Cards: readings and the steps of a proof, each as one statement and one picture."""
