# The stylizer service, with its models inside, so that a replica starts with no network.
FROM python:3.11-slim

RUN useradd --create-home stylizer
COPY . /src
RUN pip install --no-cache-dir /src && rm -r /src

USER stylizer
RUN python -c "from stylizer import Stylizer; Stylizer().warm_up()" && rm -r ~/.local/share/stylizer

EXPOSE 8750
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8750/ready')"]
ENTRYPOINT ["stylizer"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8750"]
