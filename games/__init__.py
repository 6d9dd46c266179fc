"""The Django app: storage, pages and the API, one subpackage for each job."""
