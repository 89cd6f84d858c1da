"""The typed questions. Each is answered by playing a small scene under the asker's rules.

Each takes the game last, and asks for a fact only if the answer turns on it.
"""
